#include "io/formats/json/json_edit.h"

#include <algorithm>
#include <vector>

#include "io/base/json_text.h"

namespace nimsum {
namespace {

// The edits that lead through one member or element, each with the rest of its path.
struct EditBranch {
  std::string_view step;
  std::vector<JsonEdit> edits;

  [[nodiscard]] bool only_removes() const {
    return std::ranges::all_of(edits, &std::string::empty, &JsonEdit::json);
  }
  [[nodiscard]] bool removes_itself() const {
    return only_removes() && std::ranges::any_of(edits, &std::string_view::empty, &JsonEdit::path);
  }
};

// Groups the edits by the first step of their paths. A key may itself contain a dot, so a key that
// equals the whole path takes precedence.
std::vector<EditBranch> branches_of(Value value, std::span<const JsonEdit> edits) {
  std::vector<EditBranch> branches;
  Bytes scratch;
  for (const auto& edit : edits) {
    std::string_view step = edit.path.substr(0, edit.path.find('.'));
    value.for_each_member([&](Value key, Value /*member*/) {
      if (equal_ignoring_case(key.text(scratch), edit.path)) step = edit.path;
    });
    auto branch = std::ranges::find_if(
        branches, [step](const EditBranch& each) { return equal_ignoring_case(each.step, step); });
    if (branch == branches.end()) branch = branches.insert(branch, {step, {}});
    branch->edits.push_back(
        {edit.path.substr(std::min(step.size() + 1, edit.path.size())), edit.json});
  }
  return branches;
}

void append_edited_list(Bytes& out, Value list, std::span<const EditBranch> branches) {
  char separator = '[';
  list.for_each_element([&](Value element) {
    append(out, std::exchange(separator, ','));
    std::vector<JsonEdit> own;  // several branches may name this element, such as 2 and -1
    for (const EditBranch& branch : branches) {
      if (list.find(branch.step).value_or(Value()).raw().data() == element.raw().data())
        own.insert(own.end(), branch.edits.begin(), branch.edits.end());
    }
    append_edited(out, element, own);
  });
  append(out, separator == '[' ? "[]" : "]");
}

void append_edited_object(Bytes& out, Value object, std::vector<EditBranch> branches) {
  char separator = '{';
  Bytes scratch;
  object.for_each_member([&](Value key, Value member) {
    const auto branch = std::ranges::find_if(branches, [&](const EditBranch& each) {
      return equal_ignoring_case(each.step, key.text(scratch));
    });
    EditBranch own;
    if (branch != branches.end()) {
      own = std::move(*branch);
      branches.erase(branch);
    }
    if (own.removes_itself()) return;
    append(out, std::exchange(separator, ','));
    append(out, key.raw());
    append(out, ':');
    append_edited(out, member, own.edits);
  });
  for (const EditBranch& branch : branches) {
    if (branch.only_removes()) continue;
    append(out, std::exchange(separator, ','));
    append_json_string(out, branch.step);
    append(out, ':');
    append_edited(out, Value(), branch.edits);
  }
  append(out, separator == '{' ? "{}" : "}");
}

}  // namespace

void append_edited(Bytes& out, Value value, std::span<const JsonEdit> edits) {
  std::vector<EditBranch> branches = branches_of(value, edits);
  const bool only_removes = std::ranges::all_of(branches, &EditBranch::only_removes);
  for (const JsonEdit& edit : edits) {
    if (edit.path.empty() && !edit.json.empty()) return append(out, edit.json);
    if (edit.path.empty() && only_removes) return append(out, "null");
  }
  if (edits.empty() || (only_removes && !value.is_container())) return append(out, value.raw());
  const auto fits_list = [value](const EditBranch& branch) {
    return branch.only_removes() || value.find(branch.step);
  };
  if (value.is_list() && std::ranges::all_of(branches, fits_list))
    return append_edited_list(out, value, branches);
  append_edited_object(out, value, std::move(branches));
}

}  // namespace nimsum
