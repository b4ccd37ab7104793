import assert from "node:assert/strict";
import { test } from "node:test";
import { useEdition } from "../../src/dicetable/pages/js/platform/edition.js";
import { History } from "../../src/dicetable/pages/js/table/client/history.js";
import { toHttp } from "../../src/dicetable/pages/js/transport/http.js";
import { request } from "../../src/dicetable/pages/js/transport/transport.js";
import { speak } from "./speaking.js";

speak("en");

test("an operation's arguments go into the path, and then the body or the query", () => {
  assert.deepEqual(toHttp("rename", { code: "ACDEFH", token: "t", player: 3, name: "Zoë" }), {
    method: "POST",
    address: "api/tables/ACDEFH/players/3/name",
    body: '{"name":"Zoë"}',
  });
  assert.deepEqual(toHttp("preview", { code: "../A", move: "keep a&b" }), {
    method: "GET",
    address: "api/tables/..%2FA/preview?move=keep+a%26b",
  });
});

test("another transport can stand in for HTTP, and history fetches each page once", async () => {
  const all = Array.from({ length: 30 }, (_, index) => ({ position: index + 1 }));
  const asked = [];
  const transport = {
    async request(operation, { after }) {
      asked.push([operation, after]);
      return { edition: 0, events: all.slice(after, after + 10) };
    },
  };
  useEdition({ transport });
  const history = await new Promise((done) => {
    const one = new History({ insist: request }, () => one.events.length === 30 && done(one));
    one.follow({ edition: 0, moves: 30, events: all.slice(-12) });
  });
  assert.deepEqual(history.events, all);
  assert.deepEqual(asked, [
    ["events", 0],
    ["events", 10],
  ]);
  history.follow({ edition: 1, moves: 0, events: [] });
  assert.deepEqual(history.events, []);
});
