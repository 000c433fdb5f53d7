import { Entity, Property } from '@mikro-orm/core';
import { Keyed } from '../../../platform/keyed.entity';

/** An image that anyone with its address may see. Its bytes are in the blob with its id. */
@Entity({ tableName: 'picture' })
export class PublicPicture extends Keyed {
  @Property({ type: 'text' })
  mediaType!: string;

  @Property({ type: 'integer' })
  width!: number;

  @Property({ type: 'integer' })
  height!: number;

  /** It has been saved in the settings or an article. It then stays, for earlier versions and mail that has gone. */
  @Property({ type: 'boolean' })
  isUsed!: boolean;

  @Property({ type: 'datetime' })
  createdAt!: Date;
}
