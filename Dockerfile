FROM node:26-bookworm-slim AS build
WORKDIR /source
COPY . .
# `prepare` installs and builds, and unlike `build` does not install Redis.
RUN npm run prepare

FROM node:26-bookworm-slim
# tini forwards signals and reaps orphaned MCP server processes. Redis serves `errand run` and `errand demo`,
# and `errand serve` without REDIS_URL.
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates redis-server tini \
 && rm -rf /var/lib/apt/lists/* \
 && install -d -o node -g node /app /data
COPY --from=build /source/package.json /source/LICENSE /opt/errand/
COPY --from=build /source/dist /opt/errand/dist
RUN ln -s /opt/errand/dist/errand.js /usr/local/bin/errand

# The image's `node` user, by number so that Kubernetes can verify runAsNonRoot.
USER 1000:1000
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 ERRAND_DATA_DIR=/data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((response) => process.exit(response.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "errand"]
CMD ["serve"]
