import { yearOf } from '#common/time';
import type { ApiClient } from './api-client';
import { dueIn, sendRequest } from './requests';

export const YEAR = yearOf(Date.now());
const FILE = `id clientId name originalName category taxYear notes problem readState isGuessed hasOpenCopy reviewedAt sentBackAt
  slips { kind taxYear issuer recipient } guesses { kind } doubt { message belongsTo { id } }`;

export const fileOf = async (person: ApiClient, id: string) =>
  (await person.query(`{ file(id: "${id}") { ${FILE} } }`)).file;

export async function checklist(admin: ApiClient, clientId: string, ...labels: string[]) {
  await sendRequest(admin, [clientId], {
    title: `${YEAR} return`,
    dueOn: dueIn(90),
    items: labels.map((label) => ({ label })),
  });
  const query = `{ requests(filter: { clientId: "${clientId}" }) { nodes { items { id state acceptedAs files { id } } } } }`;
  const items = async (person = admin) => (await person.query(query)).requests.nodes[0].items;
  return {
    items,
    ids: (await items()).map(({ id }) => id),
    states: async () => (await items()).map(({ state }) => state),
  };
}

export const found = async (person: ApiClient, search: string) =>
  (await person.query(`{ files(filter: { search: "${search}" }) { nodes { id } } }`)).files.nodes.map(({ id }) => id);
