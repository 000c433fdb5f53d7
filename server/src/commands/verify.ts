import { createHash } from 'node:crypto';
import { plural } from '#common/text';
import { withCore } from '../main';
import type { Config } from '../platform/config';
import { idOrNone } from '../platform/database';
import { errorMessage, StartupError } from '../platform/errors';
import type { Platform } from '../platform/platform';
import { print } from './print';

interface Stored {
  id: string;
  is_inline: boolean;
  /** These three are a document's. What has no hash is vouched for by its encryption. */
  sha256: string | null;
  name: string | null;
  email: string | null;
}

// An unfinished upload has nothing to compare yet: it is read back and hashed when its last chunk arrives.
const NEXT_PAGE = `
  select id, inline is not null as is_inline, sha256, name, (select email from account where id = owner_id)
  from blob full join client_file using (id)
  where id > $1 and coalesce(state, '') not in ('receiving', 'withdrawn') order by id limit 1000`;

async function faultIn({ db, blobs }: Platform, { id, sha256 }: Stored): Promise<string | null> {
  const hash = createHash('sha256');
  try {
    for await (const segment of blobs.read(id)) hash.update(segment);
  } catch (error) {
    // It may have been erased while it was being read.
    const sql = "select from blob where id = $1 union select from client_file where id = $1 and state = 'received'";
    return (await db.query(sql, [id])).rows.length > 0 ? errorMessage(error) : null;
  }
  return !sha256 || hash.digest('hex') === sha256 ? null : 'Its contents do not match its SHA-256.';
}

/** Decrypts every blob. Invoice PDFs and logos are counted only when they are bad, so that the count is a backup's. */
export function verify(config: Config): Promise<void> {
  return withCore(config, async ({ platform }) => {
    let [checked, bad] = [0, 0];
    for (let after: string | undefined = idOrNone(''); after;) {
      const page: Stored[] = (await platform.db.query(NEXT_PAGE, [after])).rows;
      for (const stored of page) {
        const fault = await faultIn(platform, stored);
        if (fault || !stored.is_inline) checked++;
        if (!fault) continue;
        bad++;
        const what = stored.name ? `${JSON.stringify(stored.name)} of ${stored.email}` : 'of an invoice or a logo';
        print(`BAD ${stored.id} ${what}: ${fault}`);
      }
      after = page.at(-1)?.id;
    }
    if (bad > 0) throw new StartupError(`${bad} of ${plural(checked, 'file')} failed the check.`);
    print(`Checked ${plural(checked, 'file')}. Each matches its hash.`);
  });
}
