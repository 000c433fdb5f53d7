import type { ReactNode } from 'react';
import { checkPicked } from '../../features/files/sending/check-picked';
import { sendAttachment } from '../../features/files/send-attachment';
import { InvoiceForm } from '../../features/invoices/form/invoice-form';
import { InvoiceRecords } from '../../features/invoices/records/invoice-records';
import { LogoArea } from '../../features/logos/logo-area';
import { logoSrc, useLogoChoice } from '../../features/logos/use-logo-choice';
import { Panels } from '../../ui/portal/panel';

const uploader = { check: checkPicked, send: sendAttachment };

export function InvoicesScreen(): ReactNode {
  const choice = useLogoChoice();
  const logo = choice.logo && { ...choice.logo, src: logoSrc(choice.logo) };
  return (
    <Panels>
      <InvoiceForm logo={logo} logoArea={<LogoArea choice={choice} />} uploader={uploader} />
      <InvoiceRecords />
    </Panels>
  );
}
