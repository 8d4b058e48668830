import type { Response } from "express";

/** Unlike `res.json`, it neither parses the content type again nor copies the body. */
export const sendJson = (res: Response, json: string, contentType = "application/json; charset=utf-8"): Response =>
  res.setHeader("Content-Type", contentType).setHeader("Content-Length", Buffer.byteLength(json)).end(json);
