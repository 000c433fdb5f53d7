import { once } from 'node:events';
import { createServer, type IncomingMessage, request as httpRequest, type ServerResponse } from 'node:http';

/** What becomes of one chunk's request. A number cuts the connection after that many bytes. */
export type Fate = 'deliver' | 'lose-reply' | 'captive-portal' | 'hang' | number;

/** A proxy on loopback in front of the app, which fails as a phone's connection does while the phone believes it is online. */
export async function startFlakyLink(target: string) {
  const link = {
    url: '',
    target,
    /** Every request is dropped while this is true. */
    down: false,
    /** Decides for each chunk, given how many came before it. */
    fate: (_index: number): Fate => 'deliver',
    /** The size of each chunk's request, and how much of it got through. */
    chunks: [] as { length: number; passed: number }[],
    /** Added to the service worker's script, which makes it a new version. */
    release: '',
    /** The next request whose path has this text is answered as not found, as for a file that a deploy removed. */
    gone: '',
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };

  function forward(request: IncomingMessage, response: ServerResponse, fate: Fate, count = (_bytes: number) => {}) {
    if (link.gone && request.url?.includes(link.gone)) {
      link.gone = '';
      return void response.writeHead(404).end();
    }
    const isWorker = request.url === '/service-worker.js';
    const {
      'accept-encoding': _encoding,
      'if-none-match': _tag,
      'if-modified-since': _since,
      ...plain
    } = request.headers;
    const options = { method: request.method, headers: isWorker ? plain : request.headers };
    const onward = httpRequest(link.target + request.url, options, (reply) => {
      if (fate === 'lose-reply') return void reply.resume().on('end', () => response.destroy());
      if (isWorker) delete reply.headers['content-length'];
      response.writeHead(reply.statusCode!, reply.headers);
      reply.on('end', () => response.end(isWorker ? link.release : undefined)).pipe(response, { end: false });
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => response.writableFinished || onward.destroy());
    let passed = 0;
    request.on('data', (piece) => {
      count(piece.length);
      passed += piece.length;
      if (typeof fate === 'number' && passed > fate) response.destroy();
      else onward.write(piece);
    });
    request.on('end', () => response.destroyed || onward.end());
  }

  const server = createServer((request, response) => {
    // A browser quietly repeats a request that fails on a reused connection, which would hide the failure from the app.
    response.setHeader('connection', 'close');
    request.headers.connection = 'close';
    if (link.down) return void response.destroy();
    if (!request.headers['apollo-require-preflight']) return forward(request, response, 'deliver');
    const fate = link.fate(link.chunks.length);
    const chunk = { length: Number(request.headers['content-length']), passed: 0 };
    link.chunks.push(chunk);
    if (fate === 'hang') return;
    if (fate !== 'captive-portal') return forward(request, response, fate, (bytes) => (chunk.passed += bytes));
    request
      .resume()
      .on('end', () => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Hotel Wi-Fi</h1>'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  link.url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  return link;
}

export type FlakyLink = Awaited<ReturnType<typeof startFlakyLink>>;
