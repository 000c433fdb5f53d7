import { Field, ID, InputType, ObjectType, registerEnumType } from 'type-graphql';
import { type Role, roleLabels } from '#common/permissions';
import { Details } from '../../../graphql/names';
import { Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';

export const RoleEnum = Object.fromEntries(Object.keys(roleLabels).map((role) => [role, role]));
registerEnumType(RoleEnum, { name: 'Role' });

@ObjectType('Account')
export class AccountType extends Details {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  email!: string;

  @Field(() => Boolean)
  isAdmin!: boolean;

  @Field(() => RoleEnum, { nullable: true, description: 'Null for anyone who is not on the staff.' })
  role?: Role | null;

  @Field(() => DateTime)
  createdAt!: Date;
}

@InputType('ProfileUpdateInput', { description: 'A field that is left out keeps its value. A blank one is cleared.' })
export class DetailsEditInput extends Details {
  @Field(() => Details, WAS)
  was?: Details | null;
}

@ObjectType('ProfileUpdatePayload')
export class ProfileUpdatePayload extends Payload {
  @Field(() => AccountType, { nullable: true })
  viewer?: AccountType;
}
