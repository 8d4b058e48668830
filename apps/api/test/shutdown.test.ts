import { once } from "node:events";
import { connect } from "node:net";
import { ADMIN_KEY, startTestApi } from "./harness.ts";

let api;
beforeEach(async () => {
  api = await startTestApi();
});
afterEach(() => api.close());

test("shutdown resolves open waits with the run's current state, and ends streams cleanly", async () => {
  const id = await api.submitRun();
  const responses = [
    api.get(`/v1/runs/${id}?wait=600`),
    api.post("/v1/runs?wait=600", { prompt: "a" }),
    api.post("/run", { prompt: "a" }),
    api.get(`/v1/runs/${id}/events`, { accept: "text/event-stream" }),
  ];
  await api.waitForOpenWaits(4);
  await api.turns.startTurn(id);
  await api.closeApi();

  expect((await Promise.all(responses)).map(({ status, body }) => [status, body?.status])).toEqual([
    [200, "running"],
    [202, "queued"],
    [504, "queued"],
    [200, undefined],
  ]);
  expect((await api.store.readStatus()).queued).toBe(2);
});

test("an incomplete request does not block shutdown", async () => {
  const socket = connect(Number(new URL(api.url).port), "127.0.0.1");
  const headers = [`X-API-Key: ${ADMIN_KEY}`, "Host: errand", "Content-Length: 9", "Expect: 100-continue"];
  socket.write(`POST /v1/runs HTTP/1.1\r\n${headers.join("\r\n")}\r\n\r\n`);
  await once(socket, "data");
  await Promise.all([api.closeApi(), once(socket, "close")]);
  expect((await api.store.readStatus()).queued).toBe(0);
});
