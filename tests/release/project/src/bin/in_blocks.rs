use crate::integer_reader::{Integer, Reader, is_blank, or_fail};
use crate::integer_writer::Writer;
use crate::{block_divide::divide_block, block_read::read_block, block_write::write_lines};

fn one<T: Integer>(input: &mut Reader, low: T, high: T) -> T {
    or_fail(input.integer("one", low, high))
}

fn main() {
    let (mut input, mut output) = (Reader::stdin(), Box::new(Writer::stdout()));
    let mut block = vec![0; one(&mut input, 1, 9)];
    let values = read_block(&mut input, "x", 1..=6, &mut block);
    divide_block::<7>(values, &vec![2; values.len()]);
    write_lines(&mut output, values);
    output.line(crate::avx2::vectorised(|| values.iter().sum::<u32>()));
    output.line(input.ready_integer(0, 99).unwrap());

    let (near, non_digits) = input.buffer.around(input.buffer.padded().1).unwrap();
    output.line(non_digits.trailing_zeros()).line(is_blank(near[35]) as u8).line(input.buffer.line_number());
    output.line(crate::digits::value(crate::digits::window(near, 19), 3));
    let text = crate::digits::text(12, 345).map(u64::to_le_bytes).concat();
    output.buffer.append(16, |space| {
        space.copy_from_slice(&text);
        16
    });
    output.line(input.buffer.take(4).len()).line(crate::at_exit::has_begun() as u8);
    input.warn_of_leftovers();
    crate::write_buffer::flush();
}
