import { Extensions, Field, ID, InputType, ObjectType, registerEnumType } from 'type-graphql';
import type { ClientKind } from '#common/clients';
import type { Role } from '#common/permissions';
import { Named } from '../../graphql/names';
import { connectionOf } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import { DateTime } from '../../graphql/scalars';
import { AccountType, ClientKindEnum, RoleEnum } from '../identity';
import { MailType } from '../mail';

export enum ClientStatus {
  NOT_INVITED = 'NOT_INVITED',
  INVITED = 'INVITED',
  INVITATION_EXPIRED = 'INVITATION_EXPIRED',
  INVITATION_REVOKED = 'INVITATION_REVOKED',
  ACTIVE = 'ACTIVE',
  DEACTIVATED = 'DEACTIVATED',
}
registerEnumType(ClientStatus, { name: 'ClientStatus' });

@ObjectType('Login', { description: 'Someone who signs in, and how far their invitation has got.' })
export class LoginType {
  @Field(() => AccountType)
  account!: AccountType;

  @Field(() => ClientStatus)
  status!: ClientStatus;

  @Field(() => DateTime, { nullable: true })
  invitationExpiresAt!: Date | null;

  @Field(() => MailType, { nullable: true, description: 'The mail that carries an invitation which is out.' })
  invitationMail!: MailType | null;

  @Field(() => DateTime, { nullable: true, description: 'When the invitation was accepted.' })
  joinedAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'When they last used the portal, to a quarter of an hour.' })
  lastActiveAt!: Date | null;
}

const STAFF_ONLY = { nullable: true, description: 'For staff.' };

@ObjectType('Client', {
  description:
    'A taxpayer. Its status and invitation are those of the login that has got furthest. In `staff`, a colleague.',
})
export class ClientType extends LoginType {
  @Field(() => ID, { description: "The same as the account's." })
  id!: string;

  @Field(() => ClientKindEnum)
  kind!: ClientKind;

  @Field(() => Boolean, { description: 'It is the one that the viewer means by leaving out `clientId`.' })
  isOwn!: boolean;

  @Field(() => String, STAFF_ONLY)
  code?: string | null;

  @Field(() => String, STAFF_ONLY)
  street?: string | null;

  @Field(() => String, STAFF_ONLY)
  city?: string | null;

  @Field(() => String, STAFF_ONLY)
  province?: string | null;

  @Field(() => String, STAFF_ONLY)
  postalCode?: string | null;

  @Field(() => String, { nullable: true, description: 'For staff. MM-DD.' })
  yearEnd?: string | null;

  @Field(() => [String], { description: 'For staff.' })
  tags!: string[];

  @Field(() => String, STAFF_ONLY)
  notes?: string | null;

  @Field(() => AccountType, STAFF_ONLY)
  assignee?: AccountType | null;

  @Field(() => ID, STAFF_ONLY)
  householdId?: string | null;

  @Extensions({ usualRows: 2 })
  @Field(() => [LoginType], { description: 'For staff: who may act for it.' })
  logins!: LoginType[];
}

export const ClientConnection = connectionOf('Client', ClientType);

@InputType('ClientFilter')
export class ClientFilter {
  @Field(() => String, { nullable: true, description: 'Words, each of which is in the name, company, email or code.' })
  search?: string | null;

  @Field(() => [ClientStatus], { nullable: true, description: 'Any of these. An empty list does not filter.' })
  statuses?: ClientStatus[] | null;

  @Field(() => ClientKindEnum, { nullable: true })
  kind?: ClientKind | null;

  @Field(() => String, { nullable: true })
  tag?: string | null;

  @Field(() => ID, {
    nullable: true,
    description: 'A member of staff, or "none" for the clients that have no assignee.',
  })
  assigneeId?: string | null;
}

@InputType()
abstract class Invitee extends Named {
  @Field(() => String)
  email!: string;
}

@InputType('StaffInviteInput')
export class StaffInviteInput extends Invitee {
  @Field(() => RoleEnum, { defaultValue: 'STAFF' })
  role!: Role;
}

@InputType('StaffRoleSetInput')
export class StaffRoleSetInput extends IdInput {
  @Field(() => RoleEnum)
  role!: Role;
}

@InputType('InvitationSendInput')
export class InvitationSendInput extends Invitee {
  @Field(() => String, { nullable: true })
  companyName?: string | null;

  @Field(() => String, { nullable: true })
  phone?: string | null;
}

@ObjectType('ClientPayload')
export class ClientPayload extends Payload {
  @Field(() => ClientType, { nullable: true })
  client?: ClientType;
}

@ObjectType('InvitationSendPayload')
export class InvitationSendPayload extends ClientPayload {
  @Field(() => Boolean, {
    nullable: true,
    description: 'False if a working invitation was already out. No mail is then sent.',
  })
  isNewUser?: boolean;
}
