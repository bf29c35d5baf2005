package cairn.input;

import static cairn.Claims.assertContains;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Limits;
import cairn.api.Output;
import cairn.api.Spec;
import cairn.api.Variable;
import cairn.input.report.InputError;
import cairn.input.report.ValidationReport;
import cairn.support.message.Escaper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The errors that each kind of variable reports, and what normalizing repairs. In a file, / is a line end. */
class KindsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ROWS | 1/2 4/1 1/ | 2:3: k is 4, allowed 1..3 | come from n
        ROWS | 1/3 1/1 10 1/ | 3:3: a is 10, allowed -9..9 | Correct the value
        ROWS | 1/3 1/1 1/ | 3:4: the line ends early: case 1 has 2 of 3 values (n is 3) | agree
        ROWS | 1/2 1/1 1 1/ | 3:4: expected a line end after a, found 1 (n is 2) | agree
        ROWS | 2/6 1/1 1 1 1 1 1/5 1/1 1 1 1 1/ | 4:1: total, the sum of n, reaches 11 | number of cases
        ORDERS | 3/2 3 2/1 1 4/0 2 9/ | 2:5: 2 occurs twice, at positions 1 and 3 | must differ
        ORDERS | 3/0 2 1/1 1 4/0 2 9/ | 2:1: p is 0, allowed 1..3 | Numbering starts at 1
        ORDERS | 3/2 3 1/2 1 4/0 2 9/ | 3:3: 1 at position 2 is below the value before it | ascending
        ORDERS | 3/2 3 1/1 1 4/0 9 9/ | 4:5: 9 occurs twice, at positions 2 and 3 | must differ
        BOUNDED | 2/2 5/4 2/1 2/3 4/ | 3:1: c is 4, allowed 0..2 | come from s
        BOUNDED | 2/55 2/4 2/1 2/3 4/ | 2:1: s is 55, allowed 1..9 | Correct the value
        BOUNDED | 5/1 1 1 1 1/1 1 1 1 1/ | 1:1: m is 5, allowed 1..4 | Correct the value
        WORDS | 3 01/1/a/ | 1:3: s has 2 letters, n is 3 | the length
        WORDS | 3 0 1 0/1/a/ | 1:3: s has 1 letter, n is 3 | without spaces
        WORDS | 3 010/1/aBc/ | 3:2: name has "B" as letter 2, allowed "a-z" | letter case
        WORDS | 3 0１0/1/a/ | 1:4: s has "１" (U+FF11 | half-width
        WORDS | 3 010/1/abcdef/ | 3:1: name has 6 letters, allowed 1..5 | Correct it
        WORDS | 3 010/3/ab c ab/ | 3:6: ab occurs twice, at positions 1 and 3 | must differ
        WORDS | 3 010/3/aaaaa bbbbb ccccc/ | 3:13: total, the sum of the lengths of name, reaches 15 | smaller
        EMPTY_WORDS | 2/a/ | 3:1: the file ends early: case 1 has 1 of 2 values (n is 2) | cut short
        EMPTY_WORDS | 0/0/0/0/ | 4:1: the file has more than 3 cases | number of cases
        BARE_WORDS | 1/1/1/1//0/ | 5:1: the file has more than 4 cases | number of cases
        TEXTS | a\u00A0b/END/ | 1:2: line has | ordinary space
        TEXTS | one/two/ | 3:1: the closing END is missing | add a last line END
        TEXTS | one/END/two/ | 3:1: data after the closing END: two | move the END
        GRIDS | 3 10/SE......../........../........./0 0/ | 4:1: row 3 has 9 cells, w is 10 | the length
        GRIDS | 3 4/SE./.../.../0 0/ | 2:1: row 1 has 3 cells, w is 4 | the length
        GRIDS | 2 3/S . #/. . E/0 0/ | 2:1: row 1 has 1 cell, w is 3 | without spaces
        GRIDS | 2 3/S.#/.xE/0 0/ | 3:2: row 2 has "x" as cell 2, allowed ".#SE" | Change
        GRIDS | 2 3/S.#/.SE/0 0/ | 3:2: S occurs twice, in row 1, column 1 and in row 2, column 2 | exactly once
        GRIDS | 2 3/S.#/.../0 0/ | 3:1: map has no E | exactly once
        GRIDS | 3 3/S.#/..E/0 0/ | 4:1: row 3 has "0" as cell 1 | Change
        GRIDS | 4 8/ | 1:3: total, the sum of h * w, reaches 32 | number of cases
        REALS | 1/2.501 0/1/ | 2:1: x is 2.501, allowed 0.001..2.5 | Correct the value
        REALS | 1/1 0.25/1/ | 2:3: y is 0.25, with 2 decimal places, allowed 1 | Round it
        REALS | 1/1,5 0/1/ | 2:2: expected x, found a comma in 1,5 | as a dot
        REALS | 1/1e-2 0/1/ | 2:1: expected x, found 1e-2, which is not a plain decimal | in digits
        REALS | 1/nan 0/1/ | 2:1: expected x, found text "nan" | A number belongs here
        REALS | 2/1.5 1/1.50 1.0/1 2/ | 3:1: the same x y occurs twice, in items 1 and 2 | one of them
        REALS | 2/1 1/2 2/0.10 0.1/ | 4:6: 0.1 occurs twice, at positions 1 and 2 | must differ
        REALS | 1/1 1/1000000000.000000000001/ | 3:1: z is 1000000000.000000000001, allowed 0..1000000000 | Correct
        LONG_INTEGERS | 1 2 -3/ | 1:5: a has "-" as digit 1 | Change
        LONG_INTEGERS | 1 100 99/ | 1:7: 99 at position 3 is below the value before it | ascending
        QUERIES | 4 1/SET 1 a/ | 2:1: op is "SET", allowed set, ?, stop | letter case
        QUERIES | 4 1/? 2 1/ | 2:5: r is 1, allowed 2..3 | come from
        QUERIES | 4 1/? 9 1/ | 2:3: l is 9, allowed 0..3 | Correct the value
        QUERIES | 4 1/? 2 2/ | 2:1: the rule "l and r differ" is broken | meet this rule
        QUERIES | 4 2/stop/ | 3:1: the file ends early: case 1 has 1 of 2 items (q is 2), expected op | cut short
        TYPED | 2/3 5 6/1 5/ | 2:1: type is 3, allowed 1..2 | Correct the value
        TREES | 4/1 2 1/2 3 1/3 1 1/0 0 0/1 1 1/ | 4:3: edge 3 closes a cycle | 3 and 1 are already joined
        TREES | 2/2 2 1/0/1/ | 2:3: edge 1 is a loop at 2 | two different vertices
        TREES | 2/1 3 1/0/1/ | 2:3: vertex is 3, allowed 1..2 | come from n
        TREES | 3/1 2 1/1 3 1/2 0/1 1/ | 4:1: the parent of 1 is 2 | lower number
        TREES | 3/1 2 1/1 3 1/0 0/3 2/ | 5:3: the parent of 3 closes a cycle | lead up to 1
        GRAPHS | 3 3/1 2/2 3/2 1/0/ | 4:3: edge 3 repeats edge 1 | change or delete
        GRAPHS | 3 1/1 2/0/ | 2:1: the graph is not connected: there is no path between 1 and 3 | join them
        GRAPHS | 3 4/ | 1:3: m is 4, out of range, allowed 0..3 | Correct the count
        GRAPHS | 3 2/1 2/2 3/4/1 2/2 1/1 3/2 3/ | 6:1: edge 2 closes a cycle | reverse or change
        """)
    void oneMistakeGivesOneErrorWithPositionCauseAndAdvice(
            Specimen specimen, String file, String cause, String advice) {
        List<InputError> findings =
                specimen.declared.validate(file.replace('/', '\n')).errors();
        assertEquals(1, findings.size(), findings::toString);
        assertContains(findings.get(0).headline("in"), "in:" + cause);
        assertContains(findings.get(0).advice(), advice);
        assertNotEquals(InputError.Kind.LAYOUT, findings.get(0).kind());
    }

    @ParameterizedTest
    @EnumSource
    void aFileIsRepairedHoweverItWasSaved(Specimen specimen) {
        String file = specimen.file;
        assertEquals(List.of(), specimen.declared.validate(file).errors());
        List<byte[]> saved = new ArrayList<>(List.of(file.getBytes(UTF_16), ("\uFEFF" + file).getBytes(UTF_16LE)));
        List<String> typed = new ArrayList<>(List.of("\uFEFF" + file, file.substring(0, file.length() - 1)));
        for (String end : List.of("\r\n", "\r", " \n", "  \r\n", "\t\n", "\u00A0\n", "\u200B\n")) {
            typed.add(file.replace("\n", end));
        }
        if (!Set.of(Specimen.TEXTS, Specimen.PICTURES, Specimen.PATTERN_LINES).contains(specimen)) {
            List.of("\t", "  ", "\u00A0", "\u3000").forEach(blank -> typed.add(file.replace(" ", blank) + "\n"));
            typed.add(" " + file.replace("\n", "\n "));
        }
        typed.add(file + "\n\n");
        if (specimen != Specimen.EMPTY_WORDS && specimen != Specimen.BARE_WORDS) {
            typed.add("\n" + file.replace("\n", "\n\n"));
        }
        typed.forEach(text -> saved.add(text.getBytes(UTF_8)));
        for (byte[] bytes : saved) {
            String shown = Escaper.text(new String(bytes, UTF_8));
            assertFalse(specimen.declared.validate(bytes).isValid(), shown);
            assertEquals(Optional.of(file), specimen.declared.normalize(bytes), shown);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        WORDS         | 03 010/1/a/             | 3 010/1/a/
        REALS         | 1/+01.50 -0.0/.5/       | 1/1.50 0.0/0.5/
        REALS         | 1/2. －１.０/5/          | 1/2 -1.0/5/
        LONG_INTEGERS | 000 +7 010/             | 0 7 10/
        QUERIES       | 4 1/？ 0 1/             | 4 1/? 0 1/
        ROWS          | 2/0 1/1 1/5/            | 2/0 1//1 1/5/
        GRIDS         | 1 2 SE/00 -0            | 1 2/SE/0 0/
        EMPTY_WORDS   | 1/a///1 b//             | 1/a/1 b//
        BARE_WORDS    | 00//0                   | 00//0/
        """)
    void aRepairKeepsWhatEachTokenMeans(Specimen specimen, String file, String repaired) {
        assertEquals(
                Optional.of(repaired.replace('/', '\n')),
                specimen.declared.normalize(file.replace('/', '\n').getBytes(UTF_8)));
    }

    @Test
    void aStrayByteIsNotTheTagThatIsAQuestionMark() {
        assertEquals(Optional.empty(), Specimen.QUERIES.declared.normalize("4 1\n\u00FF 0 1\n".getBytes(ISO_8859_1)));
    }

    @Test
    void aRepairNeverTurnsACaseIntoTheClosingLine() {
        assertEquals(
                "in:2:1: a case starts like the closing line 0 (case 2)",
                Specimen.BARE_WORDS.declared.validate("1\n0 1\n0\n").worst().headline("in"));
        assertFalse(Specimen.BARE_WORDS
                .declared
                .validate("1\n" + " ".repeat(1001) + "0\n0\n")
                .isReadable());
    }

    @Test
    void aTotalOfWhatAFileNeverHoldsIsZero() {
        assertEquals(
                List.of(), Specimen.QUERIES.declared.validate("4 1\nstop\n").errors());
    }

    @Test
    void aLongIntegerIsNeverLeftWithSomeOfItsLeadingZeros() {
        ValidationReport report = Specimen.LONG_INTEGERS.declared.validate("0".repeat(1005) + "1 2000000 3000000\n");
        assertEquals("a has more than 1000 leading zeros", report.worst().message());
    }

    @Test
    void aTrailingSpaceOfATextIsShownWhereItStarts() {
        assertEquals(
                "in:1:3: trailing space (case 1)",
                Specimen.TEXTS.declared.validate("ab   \nEND\n").worst().headline("in"));
    }

    @Test
    void aClosingLineMayHaveLeadingZerosAndEndsWordsAtTheirLimit() {
        for (String closing : List.of("0", "000", "00  00")) {
            Declared names = Declared.of(new Spec() {
                final Variable name = word("name", "a-z", 1, 5);

                {
                    casesUntil(closing, 2);
                }

                @Override
                protected void input(Input in) {
                    in.line(name);
                }
            });
            String end = closing.replace("  ", " ") + "\n";
            assertEquals(List.of(), names.validate("a\nb\n" + end).errors());
            assertContains(names.validate("a\nb\nc\n" + end).worst().message(), "more than 2 cases");
        }
    }

    @Test
    void anUpperBoundHoldsAgainOnceTheFormatStopsPassingIt() {
        Variable s = Variable.number("s");
        Variable c = Variable.number("c");
        Declared boxes = new Declared(
                new Format<Boolean>() {
                    @Override
                    public Framing framing() {
                        return Framing.ONE_CASE;
                    }

                    @Override
                    public Boolean read(Input in) {
                        for (int box = 0; box < 5; box++) {
                            long size = in.number(s);
                            in.number(c, box < 4 ? size : Long.MAX_VALUE);
                        }
                        in.endLine();
                        return true;
                    }

                    @Override
                    public void write(Boolean unused, Output out) {
                        throw new UnsupportedOperationException();
                    }
                },
                Limits.profile("any", 1, 1).with(s, 0, 9).with(c, 0, s));
        assertTrue(boxes.validate("1 1 2 2 3 3 4 4 7 7\n").isValid());
        assertEquals(
                "c is 4, allowed 0..3",
                boxes.validate("1 1 2 2 3 4 4 4 7 7\n").worst().message());
        assertEquals(
                "c is 3, allowed 0..2",
                boxes.validate("1 1 2 2 3 3 4 4 2 3\n").worst().message());
    }

    @Test
    void aReplacementCharacterIsValidUtf8AndAMalformedByteIsNot() {
        Declared number = Declared.of(new Spec() {
            final Variable N = number("n", 1, 9);

            @Override
            protected void input(Input in) {
                in.line(N);
            }
        });
        assertEquals(
                "expected n, found text \"\uFFFD\"",
                number.validate("\uFFFD\n").worst().message());
        byte[] truncated = {'1', (byte) 0xE4, (byte) 0xB8, '\n'};
        InputError error = number.validate(truncated).worst();
        assertEquals("expected n, found byte 0xE4, not UTF-8", error.message());
        assertEquals("1<0xE4><0xB8>", error.excerpt().line());
    }

    @Test
    void aRuleThatMentionsACaseStillGetsItsCaseNumber() {
        Declared rule = Declared.of(new Spec() {
            final Variable N = number("n", 1, 9);

            @Override
            protected void input(Input in) {
                in.line(N);
                in.require(false, "case 1 or case 2 applies");
            }
        });
        assertEquals(
                "the rule \"case 1 or case 2 applies\" is broken (case 1)",
                rule.validate("1\n").worst().summary());
    }
}
