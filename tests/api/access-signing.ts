// Signing's part of access-table.ts and of access-cases.ts.
import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { dueIn } from '../support/requests';
import type { Case } from './access-cases';
import type { Access } from './access-table';

export const signingFields: Record<string, Access> = {
  signatureRequest: 'signed-in',
  signatureRequests: 'signed-in',
  toSignCount: 'signed-in',
  signatureSign: 'signed-in',
  signatureDecline: 'signed-in',
  signatureRequestSend: 'admin',
  signatureRequestChase: 'admin',
  signatureRequestCancel: 'admin',
  signatureOnPaper: 'admin',
  signerChoices: 'admin',
  signerVerify: 'admin',
  signerHandOver: 'admin',
  signingPreview: 'admin',
  savedForms: 'admin',
  savedFormDelete: 'admin',
  inPersonSigning: 'public',
  inPersonSign: 'public',
  inPersonDecline: 'public',
  letterTemplates: 'admin',
  letterTemplateSave: 'owner',
  letterTemplateDelete: 'owner',
  lettersSend: 'admin',
  letterObstacles: 'admin',
  deliveries: 'signed-in',
  deliveryMatches: 'admin',
  deliveryTargets: 'admin',
  deliverySend: 'admin',
  deliveryRelease: 'admin',
  deliveryTakeBack: 'admin',
  deliveryHoldsUntilPaid: 'admin',
  deliveryHoldSet: 'owner',
};

export const signingRoutes: Record<string, Access> = {
  'GET /files/signing/:id': 'signed-in',
  'GET /files/signing/in-person': 'public',
  'GET /files/letters/preview': 'admin',
  'GET /files/to-deliver/:id': 'admin',
};

type Cases = Record<string, Case | Case[]>;

const all = { ask: () => ({}) };
const byId = (kind: string, more: object = {}): Case => ({ ask: (records) => ({ id: records[kind], ...more }) });
const byClient: Case = { ask: ({ client }) => ({ filter: { clientId: client } }) };
const ofClient: Case = { ask: ({ client }) => ({ clientId: client }) };
const bySearch: Case = { ask: ({ word }) => ({ filter: { search: word } }) };
const giving = (gives: unknown, each: Case) => ({ ...each, gives });

export const signingQueries: Cases = {
  signatureRequest: byId('signature'),
  signatureRequests: [all, byClient, bySearch],
  toSignCount: giving(1, all),
  signerChoices: ofClient,
  letterObstacles: {
    ask: ({ client }) => ({ input: { templateId: 'tax-return', year: 2026, letters: [{ clientId: client }] } }),
  },
  deliveries: [all, { ask: ({ word }) => ({ search: word }) }],
  deliveryTargets: { ask: ({ client }) => ({ clientIds: [client] }) },
  deliveryMatches: giving([{ preview: { problem: { code: 'FILE_NOT_SIGNABLE' } } }], {
    ask: ({ staged }) => ({ fileIds: [staged] }),
  }),
  signingPreview: { ask: ({ file }) => ({ fileId: file }) },
};

export const signingDownloads: Cases = {
  'GET /files/to-deliver/:id': giving('Staged', { ask: ({ staged }) => `/files/to-deliver/${staged}` }),
  'GET /files/signing/:id': giving('%PDF', { ask: ({ signature }) => `/files/signing/${signature}` }),
  'GET /files/letters/preview': giving('%PDF', {
    ask: ({ client }) => `/files/letters/preview?template=tax-return&year=2026&client=${client}`,
  }),
};

export const signingMutations: Cases = {
  signatureRequestSend: giving(
    { userErrors: [{ code: 'SIGNER_HAS_NO_ACCESS' }] },
    {
      ask: ({ file }) => ({
        fileId: file,
        requestId: randomUUID(),
        signers: [{ email: 'nobody@example.net', page: 1, x: 0, y: 0 }],
      }),
    },
  ),
  signatureRequestChase: giving(
    { userErrors: expect.not.arrayContaining([expect.objectContaining({ code: 'NOT_FOUND' })]) },
    byId('signature'),
  ),
  signerVerify: byId('signer', { method: 'KNOWN', verifiedOn: '2026-01-06' }),
  signerHandOver: byId('signer'),
  signatureOnPaper: giving(
    { userErrors: [{ field: 'signedOn' }] },
    { ask: ({ signer, file }) => ({ id: signer, fileId: file, signedOn: dueIn(5) }) },
  ),
  signatureSign: giving(
    { userErrors: [{ field: 'password' }] },
    byId('signature', { typedName: 'Another', consent: true }),
  ),
  signatureDecline: byId('signature', { reason: 'Another' }),
  signatureRequestCancel: byId('signature'),
  deliverySend: giving(
    { userErrors: [{ code: 'FILE_GONE' }] },
    { ask: ({ taxReturn, file }) => ({ items: [{ returnId: taxReturn, fileId: file, signers: [] }] }) },
  ),
  deliveryRelease: byId('delivery'),
  deliveryTakeBack: byId('delivery'),
  lettersSend: {
    ask: ({ company }) => ({ templateId: 'tax-return', year: 2027, letters: [{ clientId: company, fee: 100 }] }),
  },
};
