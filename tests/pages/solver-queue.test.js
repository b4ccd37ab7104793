import assert from "node:assert/strict";
import { test } from "node:test";
import { SolverQueue } from "../../src/dicetable/pages/js/site/solver-queue.js";

function queued(count) {
  const [workers, answers] = [[], []];
  const start = () => {
    const worker = { calls: [], postMessage: (call) => worker.calls.push(call) };
    workers.push(Object.assign(worker, { terminate: () => (worker.isStopped = true) }));
    return worker;
  };
  const queue = new SolverQueue(start, (...answer) => answers.push(answer));
  for (let number = 0; number < count; number += 1) queue.add({ number, call: number });
  return { queue, workers, answers };
}

test("short work that is left finishes, and what waits behind it is dropped", (t) => {
  t.mock.timers.enable();
  const { queue, workers, answers } = queued(3);
  [0, 1].forEach((number) => queue.abandon(number));
  workers[0].onmessage({ data: ["done"] });
  t.mock.timers.runAll();
  assert.deepEqual(answers, [
    [1, "solver_stopped"],
    [0, ["done"]],
  ]);
  assert.deepEqual([workers.length, workers[0].calls], [1, [0, 2]]);
});

test("long work that is left is stopped, and the next goes to a new worker", (t) => {
  t.mock.timers.enable();
  const { queue, workers } = queued(2);
  queue.abandon(0);
  t.mock.timers.runAll();
  assert.deepEqual(
    workers.map(({ calls, isStopped }) => [calls, isStopped]),
    [
      [[0], true],
      [[1], undefined],
    ],
  );
});

test("work under way can be begun again in a new worker, with no answer in between", () => {
  const { queue, workers, answers } = queued(2);
  queue.retry();
  assert.deepEqual([workers[0].isStopped, workers[1].calls, answers], [true, [0], []]);
});
