import { Field, ID, InputType, ObjectType, registerEnumType } from 'type-graphql';
import type { Role } from '#common/permissions';
import { Named } from '../../graphql/names';
import { connectionOf } from '../../graphql/pagination';
import { IdInput, Payload } from '../../graphql/payload';
import { DateTime } from '../../graphql/scalars';
import { AccountType, RoleEnum } from '../identity';
import { MailType } from '../mail';

export enum ClientStatus {
  INVITED = 'INVITED',
  INVITATION_EXPIRED = 'INVITATION_EXPIRED',
  INVITATION_REVOKED = 'INVITATION_REVOKED',
  ACTIVE = 'ACTIVE',
  DEACTIVATED = 'DEACTIVATED',
}
registerEnumType(ClientStatus, { name: 'ClientStatus' });

@ObjectType('Client', { description: "An account as the firm's staff see it." })
export class ClientType {
  @Field(() => ID, { description: "The same as the account's." })
  id!: string;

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

export const ClientConnection = connectionOf('Client', ClientType);

@InputType('ClientFilter')
export class ClientFilter {
  @Field(() => String, { nullable: true, description: 'Words, each of which is in the name, company or email.' })
  search?: string | null;

  @Field(() => [ClientStatus], { nullable: true, description: 'Any of these. An empty list does not filter.' })
  statuses?: ClientStatus[] | null;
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
