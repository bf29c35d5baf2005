package cairn.cli.view;

import cairn.judge.Submissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A student who has got no mark, named as those who have. */
record MissingMark(String name, String reason) {
    /** A program that could not be judged, and whoever has handed in none: a folder, or a document where others have a source. */
    static List<MissingMark> in(Marks marks) {
        Marks.Row first = marks.solutions().get(0);
        String shared = first.source()
                .substring(0, first.source().length() - first.name().length());
        boolean isFlat = marks.solutions().stream()
                .anyMatch(row -> !Marks.SEPARATOR.matcher(row.name()).find());
        Set<String> listed = marks.solutions().stream()
                .map(row -> student(row.name()))
                .collect(Collectors.toCollection(HashSet::new));
        List<MissingMark> missing = new ArrayList<>();
        for (Submissions.Skipped file : marks.notJudged()) {
            if (file.program()) {
                String name = file.file().startsWith(shared) ? file.file().substring(shared.length()) : file.file();
                missing.add(new MissingMark(name, file.reason()));
                listed.add(student(name));
            }
        }
        for (Submissions.Skipped file : marks.notJudged()) {
            String name = file.asPath().startsWith(shared) ? file.asPath().substring(shared.length()) : "";
            boolean inFolder = Marks.SEPARATOR.matcher(name).find();
            if ((inFolder || (isFlat && file.isDocument() && !name.isEmpty())) && listed.add(student(name))) {
                missing.add(
                        inFolder
                                ? new MissingMark(student(name), "the folder holds no program")
                                : new MissingMark(name, file.reason()));
            }
        }
        return missing;
    }

    /** The first folder of a path, or else the file's name without its ending. */
    private static String student(String name) {
        String[] steps = Marks.SEPARATOR.split(name, 2);
        return steps.length == 2 ? steps[0] : name.replaceFirst("[.][^.]*$", "");
    }
}
