#include "store/record.hpp"

#include "core/hash.hpp"

namespace coffer::storage {
namespace {

constexpr char tombstone_type = 0;
constexpr char entry_type = 1;

// Which optional fields an entry has. A later field takes the next bit.
constexpr std::uint64_t has_reason = 1;
constexpr std::uint64_t has_caller = 2;
constexpr std::uint64_t has_id = 4;
constexpr std::uint64_t has_notes = 8;
constexpr std::uint64_t has_writes = 16;
constexpr std::uint64_t known_fields = has_reason | has_caller | has_id | has_notes | has_writes;

// A change's cause shares a number with its key's, since both are nearly always zero.
constexpr unsigned cause_bits = 4;

std::string entry_at(Position position) {
  return "the entry at position " + std::to_string(position);
}

std::uint64_t fields_of(const Entry& entry) {
  return (entry.reason.empty() ? 0 : has_reason) | (entry.caller == Caller::host ? 0 : has_caller) |
         (entry.id.empty() ? 0 : has_id) | (entry.notes.empty() ? 0 : has_notes) |
         (entry.writes.empty() ? 0 : has_writes);
}

void write_change(ByteWriter& writer, const Change& change, const Names& names) {
  const std::string_view name = names[change.key.name()];
  writer.append(5, name.size(), [&](BytePen& pen) {
    pen.byte(static_cast<char>(change.key.kind()));
    pen.text(name);
    pen.number(std::uint64_t{change.key.number()} << cause_bits | static_cast<std::uint64_t>(change.cause));
    pen.signed_number(change.before);
    pen.signed_number(static_cast<std::int64_t>(static_cast<std::uint64_t>(change.after) -
                                                static_cast<std::uint64_t>(change.before)));
  });
}

Name read_name(ByteReader& reader, Names& names) {
  const std::string_view text = reader.text();
  return text.empty() ? Name::none : names.intern(text);
}

Change read_change(ByteReader& reader, Names& names) {
  const auto kind = static_cast<Kind>(reader.fixed<std::uint8_t>());
  const Name name = read_name(reader, names);
  const std::uint64_t packed = reader.number();
  const auto cause = static_cast<Cause>(packed % (1U << cause_bits));
  if (cause > Cause::upkeep) {
    throw_newer("the cause of a change");
  }
  const std::int64_t before = reader.signed_number();
  const auto after = static_cast<std::uint64_t>(before) + static_cast<std::uint64_t>(reader.signed_number());
  return {Key(kind, name, static_cast<std::uint32_t>(packed >> cause_bits)), before,
          static_cast<std::int64_t>(after), cause};
}

void write_writes(ByteWriter& writer, std::span<const Write> writes) {
  writer.number(writes.size());
  for (const Write& write : writes) {
    writer.text(write.key);
    writer.number(write.value ? write.value->size() + 1 : 0);
    if (write.value) {
      writer.raw(*write.value);
    }
  }
}

Write read_write(ByteReader& reader) {
  Write write{std::string(reader.text()), std::nullopt};
  if (const std::uint64_t length = reader.number(); length > 0) {
    write.value = reader.raw(length - 1);
  }
  return write;
}

void read_effects(ByteReader& reader, std::uint64_t fields, Effects& effects, Names& names) {
  effects.changes.clear();
  for (std::uint64_t left = reader.number(); left > 0; --left) {
    effects.changes.push_back(read_change(reader, names));
  }
  effects.notes.clear();
  for (std::uint64_t left = (fields & has_notes) != 0 ? reader.number() : 0; left > 0; --left) {
    effects.notes.push_back(read_fact(reader, names));
  }
  effects.writes.clear();
  for (std::uint64_t left = (fields & has_writes) != 0 ? reader.number() : 0; left > 0; --left) {
    effects.writes.push_back(read_write(reader));
  }
}

}  // namespace

Frame::Frame(std::string_view bytes, Position position) : position_(position) {
  ByteReader reader(bytes);
  std::uint32_t checksum = 0;
  try {
    body_ = reader.text();
    checksum = reader.fixed<std::uint32_t>();
  } catch (const StorageError&) {
    throw_damaged(entry_at(position) + " is cut short");
  }
  if (checksum != checksum_of(body_, position) || body_.empty()) {
    throw_damaged(entry_at(position) + " fails its checksum");
  }
  if (body_.front() != entry_type && body_.front() != tombstone_type) {
    throw_newer(entry_at(position));
  }
  size_ = bytes.size() - reader.rest().size();
}

bool Frame::is_erased() const {
  return body_.front() == tombstone_type;
}

Link Frame::link() const {
  ByteReader reader(body_.substr(1));
  return read_link(reader);
}

Link Frame::read_link(ByteReader& reader) const {
  Link link;
  link.player = reader.text();
  link.sequence = reader.number();
  const std::uint64_t distance = reader.number();
  if (is_erased() || distance >= position_) {
    throw_damaged(entry_at(position_) + " belongs to no player");
  }
  link.previous = distance == 0 ? 0 : position_ - distance;
  return link;
}

void Frame::read(Entry& entry, Names& names) const {
  ByteReader reader(body_.substr(1));
  entry.player = read_link(reader).player;
  const std::uint64_t fields = reader.number();
  if ((fields & ~known_fields) != 0) {
    throw_newer(entry_at(position_));
  }
  entry.at = Instant(Duration(reader.signed_number()));
  entry.op = reader.text();
  entry.reason = (fields & has_reason) != 0 ? reader.text() : "";
  entry.caller =
      (fields & has_caller) != 0 ? static_cast<Caller>(reader.fixed<std::uint8_t>()) : Caller::host;
  entry.id = (fields & has_id) != 0 ? reader.text() : "";
  entry.fingerprint = (fields & has_id) != 0 ? reader.fixed<std::uint64_t>() : 0;
  read_effects(reader, fields, entry, names);
}

std::string Frame::tombstone() const {
  ByteWriter writer;
  write_frame(writer, position_, std::string(body_.size(), tombstone_type));
  return std::string(writer.bytes());
}

void write_entry(ByteWriter& body, Position position, const Link& link, const Entry& entry,
                 const Names& names) {
  const std::uint64_t fields = fields_of(entry);
  const std::size_t text_bytes = link.player.size() + entry.op.size() + entry.reason.size() + entry.id.size();
  body.append(12, text_bytes, [&](BytePen& pen) {
    pen.byte(entry_type);
    pen.text(link.player);
    pen.number(link.sequence);
    pen.number(link.previous == 0 ? 0 : position - link.previous);
    pen.number(fields);
    pen.signed_number(entry.at.time_since_epoch().count());
    pen.text(entry.op);
    if ((fields & has_reason) != 0) {
      pen.text(entry.reason);
    }
    if ((fields & has_caller) != 0) {
      pen.byte(static_cast<char>(entry.caller));
    }
    if ((fields & has_id) != 0) {
      pen.text(entry.id);
      pen.fixed(entry.fingerprint);
    }
    pen.number(entry.changes.size());
  });
  for (const Change& change : entry.changes) {
    write_change(body, change, names);
  }
  if ((fields & has_notes) != 0) {
    body.number(entry.notes.size());
    for (const Fact& note : entry.notes) {
      write_fact(body, note, names);
    }
  }
  if ((fields & has_writes) != 0) {
    write_writes(body, entry.writes);
  }
}

void write_frame(ByteWriter& journal, Position position, std::string_view body) {
  journal.text(body);
  journal.fixed(checksum_of(body, position));
}

void write_fact(ByteWriter& writer, const Fact& fact, const Names& names) {
  const std::string_view name = names[fact.key.name()];
  writer.append(4, name.size(), [&](BytePen& pen) {
    pen.byte(static_cast<char>(fact.key.kind()));
    pen.text(name);
    pen.number(fact.key.number());
    pen.signed_number(fact.value);
  });
}

Fact read_fact(ByteReader& reader, Names& names) {
  const auto kind = static_cast<Kind>(reader.fixed<std::uint8_t>());
  const Name name = read_name(reader, names);
  const auto number = static_cast<std::uint32_t>(reader.number());
  return {Key(kind, name, number), reader.signed_number()};
}

std::uint32_t checksum_of(std::string_view body, std::uint64_t seed) {
  return static_cast<std::uint32_t>(hash_bytes(body, seed));
}

}  // namespace coffer::storage
