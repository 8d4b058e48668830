/** An Express app that parses a request and answers with a run, and does nothing else. */
import type { AddressInfo } from "node:net";
import express from "express";

const run = JSON.parse(process.argv[2] as string);

const server = express()
  .disable("x-powered-by")
  .disable("etag")
  .post("/v1/runs", express.json(), (_req, res) => res.status(202).json(run))
  .get("/v1/runs/:id", (_req, res) => res.json(run))
  .listen(0, "127.0.0.1", () => {
    console.log(JSON.stringify({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }));
  });
