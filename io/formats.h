// One factory for each input format. `open_reader` chooses among them.
#pragma once

#include "io/reader.h"

namespace nimsum {

std::unique_ptr<Reader> make_text_reader(const ReaderSetup& setup);
std::unique_ptr<Reader> make_json_reader(const ReaderSetup& setup);
std::unique_ptr<Reader> make_csv_reader(const ReaderSetup& setup);
std::unique_ptr<Reader> make_piles_reader(const ReaderSetup& setup);
std::unique_ptr<Reader> make_npy_reader(const ReaderSetup& setup);

// Whether the input begins as that binary format does.
bool looks_like_piles(Input& input);
bool looks_like_npy(Input& input);

}  // namespace nimsum
