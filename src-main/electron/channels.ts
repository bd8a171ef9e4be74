export const REQUEST_CHANNEL = 'topple:request';
export const EVENT_CHANNEL = 'topple:event';
