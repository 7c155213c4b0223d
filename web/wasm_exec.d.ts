// Go's glue code is added when the site is built. It defines the global class Go.
export {};
