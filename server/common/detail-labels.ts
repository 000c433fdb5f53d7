export const detailLabels = { firstName: 'First name', lastName: 'Last name', companyName: 'Company', phone: 'Phone' };
