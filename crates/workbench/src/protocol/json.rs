//! JSON in and out.
//!
//! serde's own `tag` attribute makes each variant readable from a list as well as from an object,
//! and its readers are compiled again for each type. In the site's download that came to 50 KB. So
//! text is parsed once, into a [`Value`], and [`Reader`] offers each type only the one form that it
//! is written in. An enum needs no attribute for it: its variant is in a field `type` or `kind`.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, Visitor};
use serde::{Deserializer, Serialize, forward_to_deserialize_any};
use serde_json::{Error, Map, Result, Value, map};

const TAGS: [&str; 2] = ["type", "kind"];

pub(crate) fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("the protocol's types hold only what JSON can")
}

/// Reads a [`Command`](super::Command), a store's reply, or any other message of the protocol.
pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    T::deserialize(Reader(serde_json::from_str(json)?))
}

struct Reader(Value);

impl Reader {
    fn into_object(self) -> Result<Map<String, Value>> {
        match self.0 {
            Value::Object(object) => Ok(object),
            _ => Err(Error::custom("expected an object")),
        }
    }
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Error;

    /// Only for the types that hold no others.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(value),
            Value::Number(number) => number.deserialize_any(visitor),
            Value::String(text) => visitor.visit_string(text),
            _ => Err(Error::custom("expected neither a list nor an object")),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        tuple_struct map identifier
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Value::Array(items) => visitor.visit_seq(Items(items.into_iter())),
            _ => Err(Error::custom("expected a list")),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_map(Fields::of(self)?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(Variant::of(self)?)
    }
}

struct Items(std::vec::IntoIter<Value>);

impl<'de> de::SeqAccess<'de> for Items {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let item = self.0.next();
        item.map(|item| seed.deserialize(Reader(item))).transpose()
    }
}

struct Fields {
    later: map::IntoIter,
    name: String,
    value: Value,
}

impl Fields {
    fn of(object: Reader) -> Result<Self> {
        Ok(Self {
            later: object.into_object()?.into_iter(),
            name: String::new(),
            value: Value::Null,
        })
    }

    fn next_name(&mut self) -> Option<&str> {
        (self.name, self.value) = self.later.next()?;
        Some(&self.name)
    }
}

impl<'de> de::MapAccess<'de> for Fields {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        let name = self.next_name().map(StrDeserializer::new);
        name.map(|name| seed.deserialize(name)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(Reader(self.value.take()))
    }
}

/// A variant's name, and its contents.
struct Variant(String, Reader);

impl Variant {
    /// It is a bare name, an object with a tag, or a `Result` such as `{"Ok": 1}`.
    fn of(reader: Reader) -> Result<Self> {
        if let Value::String(name) = reader.0 {
            return Ok(Self(name, Reader(Value::Null)));
        }
        let object = reader.into_object()?;
        let (name, contents) = match TAGS.iter().find_map(|&tag| object.get(tag)?.as_str()) {
            Some(name) => (name.to_owned(), Value::Object(object)),
            None => (object.into_iter().next()).ok_or_else(|| Error::missing_field(TAGS[0]))?,
        };
        Ok(Self(name, Reader(contents)))
    }
}

impl<'de> de::EnumAccess<'de> for Variant {
    type Error = Error;
    type Variant = Reader;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Reader)> {
        Ok((
            seed.deserialize(StrDeserializer::<Error>::new(&self.0))?,
            self.1,
        ))
    }
}

impl<'de> de::VariantAccess<'de> for Reader {
    type Error = Error;

    fn unit_variant(self) -> Result<()> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_map(Fields::of(self)?)
    }
}
