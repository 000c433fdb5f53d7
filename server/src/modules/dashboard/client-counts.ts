import DataLoader from 'dataloader';
import type { Platform } from '../../platform/platform';
import { RequestState } from '../returns';

/** What is waiting, for each client. All that one page of clients asks for is counted together. */
export class ClientCounts {
  readonly newFiles = this.counting('owner_id', "client_file where state = 'received' and reviewed_at is null");
  readonly openRequests = this.counting(
    'client_id',
    `document_request where state in ('${RequestState.OPEN}', '${RequestState.TO_REVIEW}')`,
  );

  constructor(private readonly platform: Platform) {}

  private counting(column: string, rows: string): DataLoader<string, number> {
    const sql = `select ${column} as id, count(*)::integer from ${rows} and ${column} in (?) group by ${column}`;
    const countAll = async (ids: readonly string[]): Promise<number[]> => {
      const counts = await this.platform.db.em().execute<{ id: string; count: number }[]>(sql, [ids]);
      return ids.map((id) => counts.find((row) => row.id === id)?.count ?? 0);
    };
    return new DataLoader(countAll, { cache: false });
  }
}
