import { randomBytes, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { uploadLimits } from '#common/limits';
import { pdfBytes, sha256 } from './sample-files';

const SCHEMA = readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8');
const INPUT_TYPES = new Map([...SCHEMA.matchAll(/(\w+)\(input: (\w+!)\)/g)].map(([, name, type]) => [name, type]));

export const USER_ERRORS = 'userErrors { code field message retryAfterSeconds }';

export const mutationText = (name: string, fields = '') =>
  `mutation ($input: ${INPUT_TYPES.get(name)}) { ${name}(input: $input) { ${fields} ${USER_ERRORS} } }`;

export const FILE_UPLOAD = `mutation ($input: FileUploadInput!) {
  fileUpload(input: $input) { receivedBytes file { id name size sha256 mediaType } ${USER_ERRORS} } }`;

/** The input that describes these bytes to `fileUpload`, less the offset and the chunk. */
export function describeUpload(bytes: Buffer, details: object = {}) {
  const ids = { uploadId: randomUUID(), batchId: randomUUID() };
  return { ...ids, name: 'statement.pdf', size: bytes.length, sha256: sha256(bytes), ...details };
}

/** One browser's worth of state. Each has its own network address, so that rate limits stay on under test. */
export class ApiClient {
  token?: string;
  cookie?: string;
  /** The account, once signed in. */
  id = '';
  email = '';
  password = '';
  /** Sent with every request. */
  headers: Record<string, string> = {};
  address = `10.${[...randomBytes(3)].join('.')}`;

  constructor(public url: string) {}

  async fetch(path: string, init: RequestInit = {}) {
    const headers = {
      'x-forwarded-for': this.address,
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(this.cookie && { cookie: this.cookie }),
      ...this.headers,
      ...init.headers,
    };
    const response = await fetch(this.url + path, { redirect: 'manual', ...init, headers });
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    return response;
  }

  /** The whole reply, errors included. */
  async request(query: string, variables: object = {}): Promise<{ status: number; data?: any; errors?: any[] }> {
    const body = JSON.stringify({ query, variables });
    const response = await this.fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    return { status: response.status, ...(await response.json()) };
  }

  /** The reply's data. A top-level error throws. */
  async query(query: string, variables: object = {}) {
    return dataOf(await this.request(query, variables));
  }

  /** Calls a mutation whose input type is named after it, or is `IdInput`, and returns its payload. */
  async mutate(name: string, input: object, fields = '') {
    return (await this.query(mutationText(name, fields), { input }))[name];
  }

  /** Calls a mutation that starts a session, and keeps the session if it does. */
  async begin(name: string, input: { password: string; [field: string]: unknown }) {
    const payload = await this.mutate(name, input, 'accessToken viewer { id email isAdmin }');
    if (!payload.accessToken) return payload;
    const { id, email } = payload.viewer;
    Object.assign(this, { token: payload.accessToken, id, email, password: input.password });
    return payload;
  }

  async signIn(email = this.email, password = this.password) {
    const { userErrors } = await this.begin('sessionCreate', { email, password });
    if (userErrors.length > 0) throw new Error(userErrors[0].message);
    return this;
  }

  /** Sends a GraphQL multipart request with these bytes as `input.chunk`, or as another field of the input. */
  multipart(query: string, input: object, bytes: Uint8Array, field = 'chunk') {
    const body = new FormData();
    body.set('operations', JSON.stringify({ query, variables: { input: { ...input, [field]: null } } }));
    body.set('map', JSON.stringify({ 0: [`variables.input.${field}`] }));
    body.set('0', new Blob([bytes]), 'chunk');
    return this.fetch('/graphql', { method: 'POST', headers: { 'apollo-require-preflight': 'true' }, body });
  }

  async sendChunk(details: object, offset: number, chunk: Uint8Array) {
    const response = await this.multipart(FILE_UPLOAD, { ...details, offset }, chunk);
    return dataOf(await response.json()).fileUpload;
  }

  /** Sends a whole file, and returns the last payload. */
  async upload(bytes: Buffer = pdfBytes(), details: object = {}, chunkBytes: number = uploadLimits.chunkBytes) {
    const described = describeUpload(bytes, details);
    for (let offset = 0; ;) {
      const payload = await this.sendChunk(described, offset, bytes.subarray(offset, offset + chunkBytes));
      if (payload.file || payload.userErrors.length > 0) return payload;
      offset = payload.receivedBytes;
    }
  }

  async download(id: string) {
    const response = await this.fetch(`/files/${id}`);
    if (!response.ok) throw new Error(`The download answered ${response.status}.`);
    return Buffer.from(await response.arrayBuffer());
  }
}

function dataOf({ data, errors }: { data?: any; errors?: any[] }) {
  if (errors) throw new Error(`${errors[0].extensions?.code}: ${errors[0].message}`);
  return data;
}
