import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { type ApiClient, FILE_UPLOAD, mutationText } from '../api-client';
import type { SeededRandom } from '../seeded-random';
import { marksIn } from './home';

export interface Traffic {
  urls: () => string[];
  deadline: number;
  counts: { requests: number; failed: number; cut: number; lostReplies: number; lateCopies: number };
  /** How many of each kind of action were acknowledged. */
  done: Record<string, number>;
  /** Replies to clients, and those among them that named another home. */
  replies: { read: number; foreign: string[] };
}

interface Message {
  body: Buffer;
  headers: Record<string, string>;
}

const asJson = (query: string, variables: object, headers = {}): Message => ({
  body: Buffer.from(JSON.stringify({ query, variables })),
  headers: { 'content-type': 'application/json', ...headers },
});

function asMultipart(input: object, chunk: Buffer): Message {
  const boundary = randomUUID();
  const part = (name: string, more = '') =>
    `--${boundary}\r\ncontent-disposition: form-data; name="${name}"${more}\r\n\r\n`;
  const operations = JSON.stringify({ query: FILE_UPLOAD, variables: { input: { ...input, chunk: null } } });
  const opening = `${part('operations')}${operations}\r\n${part('map')}{"0":["variables.input.chunk"]}\r\n${part('0', '; filename="chunk"')}`;
  return {
    body: Buffer.concat([Buffer.from(opening), chunk, Buffer.from(`\r\n--${boundary}--\r\n`)]),
    headers: { 'content-type': `multipart/form-data; boundary=${boundary}`, 'apollo-require-preflight': 'true' },
  };
}

/** One person's bad connection. Each request goes to either process, and again until it is answered. */
export class Link {
  private readonly unanswered: Message[] = [];

  /** `mark` is the only one that replies may hold. Staff have none. */
  constructor(
    private readonly traffic: Traffic,
    private readonly random: SeededRandom,
    private readonly person: ApiClient,
    private readonly mark?: string,
  ) {}

  query(query: string) {
    return this.insist(asJson(query, {}));
  }

  /** Does one thing as the outbox does, under one `Operation-Id`. No outage may get it refused. */
  async act(kind: string, mutation: string, input: object, fields = '') {
    const message = asJson(mutationText(mutation, fields), { input }, { 'operation-id': randomUUID() });
    const payload = (await this.insist(message, () => this.unanswered.push(message)))[mutation];
    if (payload.userErrors.length > 0) throw new Error(`${mutation} was refused: ${payload.userErrors[0].message}`);
    this.count(kind);
    return payload;
  }

  /** Sends a file's chunks until a receipt comes, or until the server has `stopAt` bytes. */
  async upload(details: { name: string }, bytes: Buffer, chunkBytes: number, stopAt = Infinity) {
    for (let offset = 0; offset < stopAt;) {
      const message = asMultipart({ ...details, offset }, bytes.subarray(offset, offset + chunkBytes));
      const { file, userErrors, receivedBytes } = (await this.insist(message)).fileUpload;
      if (file) {
        this.count('file');
        return file.id as string;
      }
      if (userErrors.length > 0) throw new Error(`${details.name} was refused: ${userErrors[0].code}.`);
      if (receivedBytes < offset) throw new Error(`${details.name} lost bytes that were acknowledged.`);
      offset = receivedBytes;
    }
  }

  /** A try that seemed to fail can still arrive, long after later actions have gone. */
  async deliverLateCopies() {
    for (const message of new Set(this.unanswered.splice(0).toReversed())) {
      this.traffic.counts.lateCopies++;
      await this.insist(message);
    }
  }

  private count(kind: string) {
    this.traffic.done[kind] = (this.traffic.done[kind] ?? 0) + 1;
  }

  private async insist(message: Message, onMiss?: () => unknown) {
    while (performance.now() < this.traffic.deadline) {
      const data = await this.attempt(message);
      if (data) return data;
      onMiss?.();
    }
    throw new Error(`Time ran out for ${message.body.toString('utf8', 0, 300)}`);
  }

  /** Nothing, when no usable reply came. */
  private async attempt({ body, headers }: Message) {
    const { traffic, random, person } = this;
    const { counts, replies } = traffic;
    const luck = random.next();
    counts.requests++;
    const from = { authorization: `Bearer ${person.token}`, 'x-forwarded-for': person.address };
    const sending = request(`${random.pick(traffic.urls())}/graphql`, {
      method: 'POST',
      headers: { ...headers, ...from, 'content-length': body.length },
    });
    const replied = new Promise<string>((resolve, reject) =>
      sending.on('response', (response) => resolve(text(response))).on('error', reject),
    ).catch(() => null);

    if (luck < 0.1) {
      // Half are cut in the middle. The rest leave whole, and are at work when they are sent again.
      if (luck < 0.05) sending.end(body);
      else sending.write(body.subarray(0, body.length >> 1));
      await sleep(random.int(1, 60));
      sending.destroy();
      return void counts.cut++;
    }
    sending.end(body);
    const reply = await replied;
    const { data, errors } = JSON.parse(reply ?? '{}');
    // Any other code would make the outbox stop the action or sign its owner out.
    if (errors && errors[0].extensions?.code !== 'INTERNAL_SERVER_ERROR') throw new Error(`Not retried: ${reply}`);
    if (!reply || errors) {
      counts.failed++;
      return sleep(random.int(250, 1000));
    }
    if (this.mark) {
      replies.read++;
      if ([...marksIn(reply)].some((mark) => mark !== this.mark)) replies.foreign.push(`${this.mark} got ${reply}`);
    }
    return luck < 0.9 ? data : void counts.lostReplies++;
  }
}
