//! Keeping default values out of stored JSON.

/// Tells whether a value need not be written.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
