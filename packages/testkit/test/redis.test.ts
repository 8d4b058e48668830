import { once } from "node:events";
import { connect } from "node:net";
import { getSharedRedis, startRedis } from "../src/index.ts";

async function sendCommand(url, line) {
  const { hostname, port } = new URL(url);
  const socket = connect(Number(port), hostname);
  socket.write(`${line}\r\n`);
  const [reply] = await once(socket, "data");
  socket.destroy();
  return String(reply);
}

test("the shared Redis never evicts, and each caller has its own prefix", async () => {
  const [first, second] = [await getSharedRedis(), await getSharedRedis()];
  expect(first.prefix).not.toBe(second.prefix);
  expect(await sendCommand(first.url, "CONFIG GET maxmemory-policy")).toMatch("noeviction");
});

test("a dedicated Redis keeps its data across a crash", async () => {
  const redis = await startRedis();
  try {
    await sendCommand(redis.url, "SET kept yes");
    await redis.kill();
    await expect(sendCommand(redis.url, "PING")).rejects.toMatchObject({ code: "ECONNREFUSED" });
    await redis.restart();
    expect(await sendCommand(redis.url, "GET kept")).toMatch("yes");
  } finally {
    await redis.stop();
  }
});
