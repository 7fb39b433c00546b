//! Plain loops in place of the fast ones, for a solution that leaves them no room.

use super::*;

impl Queue {
    /// No token gets a value, so each is parsed when it is read.
    pub(super) fn list_ends(&mut self, range: Range<usize>, wanted: usize) {
        self.count = 0;
        let text = &self.text;
        for end in range.filter(|&end| is_blank(text[end]) && !is_blank(text[end - 1])).take(wanted) {
            self.count += 1;
            self.ends[self.count] = end as u32;
        }
    }
}

impl Batch<'_> {
    pub(super) fn spell_plainly(&mut self, page: &mut Vec<u8>) {
        for (index, number) in self.numbers.iter().enumerate() {
            let Style { ending, form, .. } = self.styles[index];
            page.extend_from_slice(self.text_before(index));
            let sign = if form % 2 == 1 { "-" } else { "" };
            let digits = form as usize / 2 + 1;
            let _ = write!(page, "{sign}{number:0digits$}");
            page.extend(Some(ending).filter(|_| ending != NO_ENDING));
        }
    }
}
