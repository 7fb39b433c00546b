pub fn count(values: &[u32], wanted: u32) -> usize {
    values.iter().filter(|&&value| value == wanted).count()
}

#[macro_export]
macro_rules! zeros {
    ($values:expr) => {
        $crate::count($values, 0)
    };
}
