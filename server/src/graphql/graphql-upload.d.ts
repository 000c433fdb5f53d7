declare module 'graphql-upload/GraphQLUpload.mjs' {
  import type { GraphQLScalarType } from 'graphql';

  /** The file's bytes as they arrive, to be read once. A fault of the sender's is thrown with an HTTP `status`. */
  export type FileUpload = AsyncIterable<Buffer>;

  const GraphQLUpload: GraphQLScalarType;
  export default GraphQLUpload;
}

declare module 'graphql-upload/Upload.mjs' {
  import type { FileUpload } from 'graphql-upload/GraphQLUpload.mjs';

  /** The only value that the scalar accepts. It gives the resolver a promise of the file. */
  export default class Upload {
    resolve(file: FileUpload): void;
    reject(error: Error): void;
  }
}
