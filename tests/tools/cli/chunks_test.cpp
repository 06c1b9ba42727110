// The reader of tables on seeded random files: against itself, however they are cut, and against Python's csv.
#include <gmock/gmock.h>
#include <sys/stat.h>

#include <nlohmann/json.hpp>

#include "support/numbers.hpp"
#include "support/process.hpp"
#include "tools/cli/read_table.hpp"

namespace secant::test {
namespace {

using Json = nlohmann::json;

/// For each file and separator on standard input, prints its rows: each a line, and two cells or null.
constexpr const char* python_reader = R"(
import csv, json, sys
tables = []
for path, separator in json.load(sys.stdin):
    reader = csv.reader(open(path, newline=""), delimiter=separator, skipinitialspace=True)
    header, rows, line = next(reader), [], 2
    for cells in reader:
        cells = [cell.strip() for cell in cells]
        fits = len(cells) >= 2 and not any(cells[len(header):])
        if any(cells):
            rows.append([line, cells[:2] if fits else None])
        line = reader.line_num + 1
    tables.append(rows)
print(json.dumps(tables))
)";

class RandomTable {
public:
    /// `noise` is the number of characters that are then put in anywhere.
    RandomTable(Random& random, size_t rows, size_t noise) : random_(random) {
        separator = pick({",", ";", "\t", "|"});
        const std::string ending = pick({"\n", "\r\n", "\r", ""});
        std::string body;
        for (size_t i = 0; i < rows; ++i) {
            for (size_t cells = random() % 8 == 0 ? random() % 5 : 3; cells-- > 0;)
                body += cell() + (cells == 0 ? "" : separator);
            if (i + 1 < rows || random() % 2 == 0) body += ending.empty() ? pick({"\n", "\r\n", "\r"}) : ending;
        }
        while (noise-- > 0) body.insert(random() % (body.size() + 1), pick({"\"", "\"", "\n", "\r", separator}));
        text = "first" + separator + "second" + separator + "note\n" + body;
    }

    std::string separator, text;

private:
    std::string pick(const std::vector<std::string>& choices) { return choices[random_() % choices.size()]; }

    std::string cell() {
        const bool quoted = random_() % 3 == 0;
        std::string content = quoted ? "" : "w";
        for (size_t i = random_() % 6; i > 0; --i)
            content += quoted ? pick({"z", " ", "\"\"", "\n", "\r\n", "\r", separator}) : pick({"z", "y", " ", "\""});
        if (quoted) return pick({"", " "}) + '"' + content + '"' + pick({"", "", " "});
        return random_() % 8 == 0 ? "" : content;
    }

    Random& random_;
};

const std::vector<std::string> columns{"first", "second"};

TEST(RandomTables, GiveTheSameForEveryChunkSizeAndThreadCount) {
    Random random(1);
    const TemporaryFolder folder;
    const std::string path = folder.path / "table";
    for (size_t i = 0; i < 120; ++i) {
        const RandomTable table(random, random() % 12, i % 3);
        folder.write("table", table.text);
        const ReadTable whole(path, columns, {1 << 20, 1});
        for (const size_t bytes : {1, 2, 3, 5, 8, 13, 21, 34, 55})
            ASSERT_EQ(ReadTable(path, columns, {bytes, 1 + random() % 5}), whole)
                << bytes << " bytes: " << testing::PrintToString(table.text);
    }
}

TEST(RandomTables, GiveTheSameFromAFileAndAPipeBeyondTheFirstBlock) {
    Random random(2);
    const TemporaryFolder folder;
    const std::string path = folder.path / "table", pipe = folder.path / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    for (size_t i = 0; i < 3; ++i) {
        const RandomTable table(random, 8000, 0);
        ASSERT_GT(table.text.size(), 80000);
        folder.write("table", table.text);
        const ReadTable whole(path, columns, {1 << 20, 1});
        ASSERT_EQ(whole.refusal, "");
        // The last size leaves the final chunk empty.
        for (const size_t bytes : {size_t{97}, size_t{4096}, table.text.size() - table.text.find('\n') - 1}) {
            EXPECT_TRUE(ReadTable(path, columns, {bytes, 4}) == whole) << bytes;
            const std::jthread writer([&] { folder.write("pipe", table.text); });
            EXPECT_TRUE(ReadTable(pipe, columns, {bytes, 4}) == whole) << bytes;
        }
    }
}

TEST(RandomTables, GiveTheRowsOfPythonsReaderOrARefusal) {
    Random random(3);
    const TemporaryFolder folder;
    std::vector<std::string> texts;
    Json files;
    for (size_t i = 0; i < 1500; ++i) {
        const RandomTable table(random, random() % 12, i % 3);
        texts.push_back(table.text);
        folder.write(std::to_string(i), table.text);
        files.push_back({folder.path / std::to_string(i), table.separator});
    }
    const Outcome python = shell("python3 -c " + quote(python_reader), files.dump());
    ASSERT_EQ(python.status, 0) << python.err;
    const Json expected = Json::parse(python.out);
    size_t refused = 0;
    for (size_t i = 0; i < texts.size(); ++i) {
        SCOPED_TRACE(testing::PrintToString(texts[i]));
        const ReadTable read(files[i][0], columns, {32, 2});
        ASSERT_LE(read.rows.size(), expected[i].size());
        for (size_t j = 0; j < read.rows.size(); ++j) {
            const auto& [number, line, cells] = read.rows[j];
            ASSERT_EQ(number, j + 1);
            ASSERT_EQ(Json({line, cells.empty() ? Json() : Json(cells)}), expected[i][j]);
        }
        if (read.refusal.empty()) {
            ASSERT_EQ(read.rows.size(), expected[i].size());
        } else {
            ASSERT_NE(i % 3, 0) << "a file without noise is refused: " << read.refusal;
            ++refused;
        }
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace secant::test
