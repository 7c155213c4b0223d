// Plain web servers on this machine, which send no header but the type of a file.

import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const SUB_PATH = '/someone/놀이 판/';
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.mjs': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
};

async function listen(path, answer) {
  const strays = [];
  const server = createServer((request, response) => answer(request, response, () => strays.push(request.url)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${encodeURI(path)}`, strays, close };
}

/** Serves the exported site from a sub-path. Its strays are the requests for anything else. */
export const hostSite = (folder = process.env.SITE) =>
  listen(SUB_PATH, (request, response, noteStray) => {
    const refuse = () => {
      noteStray();
      response.writeHead(404).end();
    };
    const path = decodeURI(new URL(request.url, 'file:').pathname);
    if (!path.startsWith(SUB_PATH)) return refuse();
    const name = path.slice(SUB_PATH.length) || 'index.html';
    response.setHeader('Content-Type', TYPES[extname(name)] ?? 'application/octet-stream');
    createReadStream(join(folder, name)).on('error', refuse).pipe(response);
  });

/** Another origin, which welcomes everyone. Every request to it is a stray. */
export const hostElsewhere = () =>
  listen('/', (_, response, noteStray) => {
    noteStray();
    response.writeHead(200, { 'Content-Type': 'text/javascript', 'Access-Control-Allow-Origin': '*' }).end();
  });

/** Another origin, with one page. */
export const hostPage = (html) =>
  listen('/', (_, response) => response.writeHead(200, { 'Content-Type': 'text/html' }).end(html));
