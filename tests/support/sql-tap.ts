import { startRelay } from './relay';

export interface Statement {
  text: string;
  values: (string | null)[];
}

/** The parameters of a Bind message, which pg sends as text. */
function boundValues(body: Buffer) {
  let at = body.indexOf(0, body.indexOf(0) + 1) + 1;
  at += 2 + 2 * body.readInt16BE(at);
  const count = body.readInt16BE(at);
  at += 2;
  return Array.from({ length: count }, () => {
    const length = body.readInt32BE(at);
    const start = (at += 4);
    return length < 0 ? null : body.toString('utf8', start, (at += length));
  });
}

/** Stands between the app and PostgreSQL, and reads the statements off the wire. */
export async function startSqlTap(databaseUrl: string) {
  let heard: Statement[] | undefined;
  const relay = await startRelay(databaseUrl, () => {
    let [unread, greeted, parsed] = [Buffer.alloc(0), false, ''];
    return (sent) => {
      unread = Buffer.concat([unread, sent]);
      // Every message but a connection's first starts with a letter for its kind. Its length follows.
      for (
        let head = +greeted;
        unread.length >= head + 4 && unread.length >= head + unread.readInt32BE(head);
        head = 1
      ) {
        const end = head + unread.readInt32BE(head);
        const [kind, body] = [unread.toString('latin1', 0, head), unread.subarray(head + 4, end)];
        if (kind === 'Q') heard?.push({ text: body.toString().slice(0, -1), values: [] });
        if (kind === 'P') parsed = body.toString().split('\0')[1]!;
        if (kind === 'B') heard?.push({ text: parsed, values: boundValues(body) });
        [unread, greeted] = [unread.subarray(end), true];
      }
    };
  });
  return {
    url: relay.url,
    stop: relay.stop,
    /** What the app runs while this work lasts, less the polling for jobs and mail. */
    async during(work: () => Promise<unknown>) {
      const statements = (heard = [] as Statement[]);
      await work().finally(() => (heard = undefined));
      return statements.filter(
        ({ text }) => !/pgboss|systemTime|update mail set claimed_until|^select round\(date_part/i.test(text),
      );
    },
  };
}
