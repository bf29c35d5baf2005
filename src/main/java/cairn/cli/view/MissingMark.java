package cairn.cli.view;

import cairn.judge.ResultGrid;
import cairn.judge.Submissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A student who has no mark, and why. The name is shortened as those of the grid's rows are. */
record MissingMark(String name, String reason) {
    /** Finds the solutions that could not be judged, and the students who have submitted only a document or a folder without a source. */
    static List<MissingMark> in(ResultGrid grid) {
        ResultGrid.Row first = grid.solutions().get(0);
        String shared = first.source()
                .substring(0, first.source().length() - first.name().length());
        boolean isFlat = grid.solutions().stream().anyMatch(row -> !isInFolder(row.name()));
        Set<String> listed = new HashSet<>();
        grid.solutions().forEach(row -> listed.add(student(row.name())));
        List<MissingMark> missing = new ArrayList<>();
        for (Submissions.Skipped file : grid.notJudged()) {
            if (file.program()) {
                String name = file.file().substring(file.file().startsWith(shared) ? shared.length() : 0);
                missing.add(new MissingMark(name, file.reason()));
                listed.add(student(name));
            }
        }
        for (Submissions.Skipped file : grid.notJudged()) {
            String name = file.asPath().startsWith(shared) ? file.asPath().substring(shared.length()) : "";
            boolean isLoneDocument = isFlat && file.kind() == Submissions.Kind.DOCUMENT && !name.isEmpty();
            if (isInFolder(name) && listed.add(student(name))) {
                missing.add(new MissingMark(student(name), "the folder holds no program"));
            } else if (isLoneDocument && listed.add(student(name))) {
                missing.add(new MissingMark(name, file.reason()));
            }
        }
        return missing;
    }

    private static boolean isInFolder(String path) {
        return ResultGrid.PATH_SEPARATOR.matcher(path).find();
    }

    /** The student's name: the first folder of a path, or else the file's name without its extension. */
    private static String student(String path) {
        return isInFolder(path) ? ResultGrid.PATH_SEPARATOR.split(path, 2)[0] : path.replaceFirst("[.][^.]*$", "");
    }
}
