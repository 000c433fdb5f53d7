import type { Router } from 'express';
import type { Columns } from '../../../platform/csv';
import { type AuditService, csvExport } from '../../audit';
import type { Enquiry } from './enquiry.entity';
import type { EnquiryService } from './enquiry.service';

const COLUMNS: Columns<Enquiry> = {
  Received: (row) => row.createdAt,
  Kind: (row) => row.kind,
  'First name': (row) => row.firstName,
  'Last name': (row) => row.lastName,
  Email: (row) => row.email,
  Phone: (row) => row.phone,
  Company: (row) => row.company,
  Service: (row) => row.service,
  Message: (row) => row.message,
  Handled: (row) => row.handledAt,
};

export const enquiryExport = (audit: AuditService, enquiries: EnquiryService): Router =>
  csvExport(audit, { name: 'enquiries.csv', columns: COLUMNS, list: (page) => enquiries.list(null, page) });
