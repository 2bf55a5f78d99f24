// A plain static host for the built site, as a university's web space would be.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const dist = new URL("../../internal/server/site/dist/", import.meta.url);
const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Serves the site under a sub-path on loopback. `pages` holds further HTML by path. */
export async function staticHost(path, folder = dist) {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (request.method !== "GET") return response.writeHead(405).end("Method Not Allowed");
    if (pages.has(pathname)) return response.writeHead(200, { "Content-Type": "text/html" }).end(pages.get(pathname));
    const name = pathname.slice(path.length) || "index.html";
    const body = pathname.startsWith(path) && (await readFile(new URL(`./${name}`, folder)).catch(() => null));
    if (!body) return response.writeHead(404).end("Not Found");
    response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, address: origin + path, pages, stop };
}
