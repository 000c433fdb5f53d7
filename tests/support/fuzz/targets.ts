import { archive, storedObject } from './encrypted';
import { bankCsv, bankOfx, clientCsv, clientXlsx } from './lists';
import type { Target } from './mutator';
import { fileType, multipart, photo, zip } from './picked';

export const targets: Record<string, Target> = {
  'bank-csv': bankCsv,
  'bank-ofx': bankOfx,
  'client-csv': clientCsv,
  'client-xlsx': clientXlsx,
  photo,
  zip,
  'file-type': fileType,
  multipart,
  'stored-object': storedObject,
  archive,
};
