//! What `Reader::new` and `Writer::new` make of what they are given. Their docs have what must not compile.

use chhapak::printing::println;
use chhapak::reader::Reader;
use chhapak::writer::Writer;
use std::io::{BufRead, BufReader, Cursor};

#[test]
fn an_input_outlives_the_text_that_its_reader_borrowed() {
    let mut input = Reader::new("1".as_bytes());
    {
        let text = "7 ".repeat(1 << 20);
        std::mem::swap(&mut *input, &mut *Reader::new(text.as_bytes()));
    }
    assert_eq!(input.rest::<u8>(), vec![7; 1 << 20]);
}

#[test]
fn a_source_goes_on_where_it_was() {
    let mut buffered = BufReader::with_capacity(4, Cursor::new("1\n23 4"));
    buffered.read_line(&mut String::new()).unwrap();
    assert_eq!(Reader::new(buffered).rest::<u8>(), [23, 4]);
}

#[test]
fn a_vector_has_no_more_room_than_its_count() {
    let count = 9_000_001;
    let values: Vec<u8> = Reader::new("1 ".repeat(count).as_bytes()).vec(count);
    assert_eq!((values.len(), values.capacity()), (count, count));
}

#[test]
fn memory_keeps_what_it_had_and_all_that_was_written() {
    let mut output = Writer::new(b"first\n".to_vec());
    output.lines(0..100_000).flush();
    let expected = String::from_iter((0..100_000).map(|number| format!("{number}\n")));
    assert!(output.into_inner() == format!("first\n{expected}").as_bytes());
}

#[test]
fn closed_streams_do_not_pile_up() {
    const STREAMS: usize = 20_000;
    let mut output = Writer::new(Vec::new());
    for number in 0..STREAMS {
        output.put(number);
        let closed = std::mem::replace(&mut output, Writer::new(Vec::new()));
        assert_eq!(closed.into_inner(), number.to_string().as_bytes());
    }
    // Other tests have streams of their own meanwhile.
    assert!(chhapak::stdio::outlet::OUTLETS.lock().unwrap().len() < STREAMS / 10);
}

#[test]
fn println_takes_a_value_whose_type_is_inferred_further_on() {
    let mut values = Vec::new();
    for value in &values {
        println!("{}", value);
        println!("{} {}", value, values[0]);
    }
    values.push(1u8);
    assert_eq!(values, [1]);
}
