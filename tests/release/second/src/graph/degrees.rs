pub fn of(edges: &[(usize, usize)], town: usize) -> usize {
    edges.iter().filter(|&&(a, b)| a == town || b == town).count()
}

pub fn total(edges: &[(usize, usize)]) -> usize {
    2 * edges.len()
}
