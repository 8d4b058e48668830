import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** With `dropping replies` a reply closes its connection. With `one-way` it is lost, and the client times out. */
export type NetworkState = "connected" | "stalled" | "dropping replies" | "one-way" | "unreachable";

/** Starts a TCP proxy to Redis that injects network faults. */
export async function startRedisProxy(port: number) {
  let networkState: NetworkState = "connected";
  const sockets = new Set<Socket>();
  const isLossy = () => networkState === "unreachable" || networkState === "one-way";
  const stalledActions: (() => unknown)[] = [];
  // A stalled command reaches Redis late, even if its client has disconnected by then.
  const runUnlessStalled = (action: () => unknown) =>
    networkState === "stalled" ? stalledActions.push(action) : action();
  const server = createServer({ noDelay: true }, (client) => {
    const redis = connect({ port, host: "127.0.0.1", noDelay: true });
    client.on("data", (chunk) => networkState !== "unreachable" && runUnlessStalled(() => redis.write(chunk)));
    redis.on("data", (chunk) => {
      if (networkState === "dropping replies") client.destroy();
      else if (!isLossy()) runUnlessStalled(() => client.write(chunk));
    });
    for (const socket of [client, redis]) {
      sockets.add(socket);
      socket.on("error", () => {});
      socket.on("close", () => {
        sockets.delete(socket);
        client.destroy();
        runUnlessStalled(() => redis.destroySoon());
      });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `redis://127.0.0.1:${(server.address() as AddressInfo).port}`,
    setState(nextState: NetworkState) {
      // A connection that has dropped bytes cannot be resumed.
      if (isLossy()) for (const socket of sockets) socket.destroy();
      networkState = nextState;
      for (const action of stalledActions.splice(0)) action();
    },
    close: () => server.close(),
  };
}
