import { Field, ID, InputType, ObjectType, registerEnumType } from 'type-graphql';
import { clientKindLabels } from '#common/clients';
import { type Role, roleLabels } from '#common/permissions';
import { Details } from '../../../graphql/names';
import { Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';

export const RoleEnum = Object.fromEntries(Object.keys(roleLabels).map((role) => [role, role]));
registerEnumType(RoleEnum, { name: 'Role' });

export const ClientKindEnum = Object.fromEntries(Object.keys(clientKindLabels).map((kind) => [kind, kind]));
registerEnumType(ClientKindEnum, { name: 'ClientKind' });

@ObjectType('Account', { description: 'A name and a contact, of either a login or a client.' })
export class AccountType extends Details {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { description: 'Where mail goes. Empty for a client on paper.' })
  email!: string;

  @Field(() => ClientKindEnum, { nullable: true, description: 'Null for a login.' })
  kind?: string | null;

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
