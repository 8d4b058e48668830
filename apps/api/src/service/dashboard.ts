import express, { Router } from "express";
import helmet from "helmet";

const SELF = ["'self'"];
const NONE = ["'none'"];

/** Serves the built dashboard in `directory`, with index.html as the fallback for client-side routes. */
export function createDashboardRouter(directory: string): Router {
  return Router()
    .use(
      helmet({
        contentSecurityPolicy: {
          useDefaults: false,
          directives: {
            defaultSrc: NONE,
            scriptSrc: SELF,
            styleSrc: SELF,
            fontSrc: SELF,
            connectSrc: SELF,
            imgSrc: [...SELF, "data:"],
            formAction: SELF,
            baseUri: NONE,
            frameAncestors: NONE,
          },
        },
        xFrameOptions: { action: "deny" },
        // An OAuth sign-in may open in a window of its own.
        crossOriginOpenerPolicy: { policy: "same-origin-allow-popups" },
        // HSTS applies to a whole domain, so it is left to the proxy that terminates TLS.
        strictTransportSecurity: false,
      }),
    )
    .use("/assets", express.static(`${directory}/assets`, { immutable: true, maxAge: "1y", redirect: false }))
    .use(express.static(directory, { redirect: false }))
    .get("/*page", (req, res, next) => {
      const isNavigation = req.headers.accept?.includes("text/html") && !/^\/(v1|assets)(\/|$)/.test(req.path);
      if (isNavigation) res.sendFile("index.html", { root: directory });
      else next();
    });
}
