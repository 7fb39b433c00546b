pub fn longest() {}
