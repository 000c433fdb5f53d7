import { firm, mailingAddress } from '#common/firm/current';
import { weekdays } from '#common/hours';

export const contactDetails = (): { label: string; value: string; href?: string; note: string }[] => [
  { label: 'Phone', value: firm.phone.display, href: `tel:${firm.phone.dial}`, note: weekdays(firm.hours.phone) },
  { label: 'Email', value: firm.email, href: `mailto:${firm.email}`, note: 'We reply within 24 hours' },
  {
    label: 'Office Location',
    value: mailingAddress().replace(`, ${firm.address.city}`, `\n${firm.address.city}`),
    note: `Onboarding within 48 hours, anywhere in ${firm.address.province}`,
  },
  { label: 'Business Hours', value: weekdays(firm.hours.office), note: 'Emergency support 24/7' },
];
