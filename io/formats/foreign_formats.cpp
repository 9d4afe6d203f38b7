#include "io/formats/foreign_formats.h"

#include <array>

#include "core/base/format.h"
#include "io/base/error.h"

namespace nimsum {
namespace {

struct ForeignFormat {
  std::string_view magic;
  std::string_view name;
  std::string_view remedy;
};

constexpr std::string_view kUnzip =
    "pipe `unzip -p FILE MEMBER` into it for .zip and .npz, `xlsx2csv FILE` for .xlsx, or "
    "`inspect log dump FILE` for .eval";

constexpr auto kForeignFormats = std::to_array<ForeignFormat>({
    {"PAR1\x15", "Parquet", R"(pipe `duckdb -csv -c "FROM 'FILE'"` into it)"},
    {"\xFD\x37zXZ", "xz", "pipe `xz -dc FILE` into it"},
    {"PK\x03\x04", "a zip archive", kUnzip},
    {"PK\x05\x06", "a zip archive", kUnzip},
    {"BZh", "bzip2", "pipe `bzip2 -dc FILE` into it"},
    {"\x04\x22\x4D\x18", "LZ4", "pipe `lz4 -dc FILE` into it"},
    {"7z\xBC\xAF", "a 7z archive", "pipe `7z e -so FILE` into it"},
    {"\xD0\xCF\x11\xE0", "an old Excel file", "pipe `xls2csv FILE` into it"},
});

}  // namespace

void refuse_foreign_formats(Head& head) {
  for (const auto& [magic, name, remedy] : kForeignFormats) {
    if (!head.starts_with(magic)) continue;
    throw BadData(str::format("this is {}, which nimsum does not read; {}", name, remedy),
                  Place::byte(0));
  }
}

}  // namespace nimsum
