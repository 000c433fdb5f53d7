import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

/**
 * Stands on loopback between the app and one of the test's own servers, so that the server can seem to go away.
 * `url` is `target` with the relay's port. `listen` is called for each connection, and returns what hears all that the app sends.
 */
export async function startRelay(target: string, listen?: () => (sent: Buffer) => void) {
  const { hostname, port } = new URL(target);
  const sockets = new Set<Socket>();
  let away = false;
  let stalled: (() => void)[] | undefined;
  let loseReplyTo: ((sent: Buffer) => boolean) | undefined;

  function join(near: Socket) {
    if (near.destroyed) return;
    const far = connect({ host: hostname, port: Number(port), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from));
      from.pipe(to);
    }
    if (listen) near.on('data', listen());
    near.on('close', () => far.end());
    near.on('data', (sent) => {
      if (!loseReplyTo?.(sent)) return;
      far.unpipe(near);
      far.once('data', () => [near, far].forEach((socket) => socket.destroy())).resume();
    });
  }

  const server = createServer({ noDelay: true }, (near) => {
    near.on('error', () => undefined);
    if (away) near.resetAndDestroy();
    else if (stalled) stalled.push(() => join(near));
    else join(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = Object.assign(new URL(target), { port: server.address().port });
  const cut = () => sockets.forEach((socket) => socket.destroy());
  function comeBack() {
    for (const resume of stalled ?? []) resume();
    [away, stalled] = [false, undefined];
  }

  return {
    url: url.href,
    /** Drops the open connections, and takes new ones. */
    cut,
    leave() {
      away = true;
      cut();
    },
    /** New connections hear nothing until it comes back. */
    stall: () => void (stalled = []),
    stalled: () => stalled?.length ?? 0,
    comeBack,
    /** The server acts on what this picks, and the connection drops in place of its reply. */
    loseReplies: (pick?: typeof loseReplyTo) => void (loseReplyTo = pick),
    stop() {
      comeBack();
      cut();
      return once(server.close(), 'close');
    },
  };
}
