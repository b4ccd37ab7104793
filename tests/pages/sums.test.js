import assert from "node:assert/strict";
import { test } from "node:test";
import { answersFor } from "../../src/dicetable/pages/js/kit/answers.js";
import { rowsFor } from "../../src/dicetable/pages/js/games/lumps/tray.js";
import { namesIn } from "../../src/dicetable/pages/js/kit/name-list.js";

test("every group has five different answers, the right one among them", () => {
  for (let value = 1; value <= 10; value++)
    for (let count = 2; count <= 8; count++)
      for (let salt = 0; salt < 5; salt++) {
        const points = value * (count - 1);
        const answers = answersFor(points, [points - value, value * count, points + 1], salt);
        assert.equal(new Set(answers).size, 5);
        assert.ok(answers.includes(points) && answers[0] >= 0);
      }
});

test("groups wrap whole, and a run takes rows of its own", () => {
  assert.deepEqual(
    [3, 4].map((columns) => rowsFor([[2], [2], [2], [2]], columns)),
    [4, 2],
  );
  assert.equal(rowsFor([[1, 1, 2, 1, 1, 1], [1]], 4), 3);
});

test("a list reads the same however it was written", () => {
  for (const list of [
    "Ana,Ben , Mary Jo",
    "\ufeffAna\r\nBen\r\n\r\nMary  Jo\r\n",
    "1. Ana\n2) Ben\n• Mary Jo",
    '"Ana"\t"Ben"\t"Mary Jo"',
    "Ana，Ben、Mary Jo",
  ])
    assert.deepEqual(namesIn(list), ["Ana", "Ben", "Mary Jo"]);
});

test("a class list has one player a row, though each row has two parts", () => {
  assert.deepEqual(namesIn("Brown, Amelia\r\nO’Neil, Sam\r\nCher\r\n"), [
    "Brown, Amelia",
    "O’Neil, Sam",
    "Cher",
  ]);
  for (const rows of ["Amelia\tBrown\nSam\tO’Neil\n", "1\tAmelia\tBrown\n2\tSam\tO’Neil"])
    assert.deepEqual(namesIn(rows), ["Amelia Brown", "Sam O’Neil"]);
  assert.equal(namesIn("Ana, Ben, Cy\nDee, Eve").length, 5);
});
