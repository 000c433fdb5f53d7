import { MyFilesDocument } from '../../gql/graphql';
import { useKept } from '../../lib/apollo/use-kept';
import { FIRST_PAGE } from './sending/file-kind';

export function useKeptFileList(total: number | undefined): void {
  useKept(MyFilesDocument, FIRST_PAGE, total);
}
