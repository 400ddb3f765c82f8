# The environment service. docs/ray.md says how to run it, and what of this file has been tried.
ARG NODE_VERSION=20.20

FROM node:${NODE_VERSION}-bookworm-slim AS build
WORKDIR /opt/workgym
COPY . .
# `npm ci` also builds dist/.
RUN npm ci --include=dev && npm prune --omit=dev --ignore-scripts

FROM node:${NODE_VERSION}-bookworm-slim
# Debian keeps only its latest Chromium, so no version is named. tini reaps the processes that a crashed browser leaves.
RUN apt-get update \
    && apt-get install -y --no-install-recommends chromium-headless-shell tini \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /opt/workgym
COPY --from=build /opt/workgym/package.json ./
COPY --from=build /opt/workgym/node_modules node_modules
COPY --from=build /opt/workgym/bin bin
COPY --from=build /opt/workgym/dist dist
USER node
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=30s --start-period=60s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:8000/health').then((answer) => process.exit(answer.ok ? 0 : 1))"]
# It refuses to start without WORKGYM_TOKEN.
ENTRYPOINT ["tini", "--", "node", "/opt/workgym/bin/workgym.js", "serve", "--host", "0.0.0.0"]
