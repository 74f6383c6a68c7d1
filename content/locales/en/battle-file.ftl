## Any file that a person writes

file-mistake = { $file }: { $cause }
file-mistake-at-line = { $file }, line { $line }: { $cause }
file-more-mistakes = There are more mistakes, which I will name once these are mended.
file-guess = Did you mean “{ $guess }”?
file-options = Choose from: { $options }.

file-not-found = there is no such file.
file-directory = this is a folder, not a file.
file-unreadable = the file cannot be read ({ $detail }).
file-empty = the file is empty.
file-too-large = the file is larger than { $limit } KB.
file-too-deep = this is nested more than { $limit } levels deep.
file-too-many-values = the file has more than { $limit } values, counting those that aliases (*name) repeat.
file-encoding = the encoding cannot be made out. Save the file as plain text in UTF-8, not as a Word document, a spreadsheet or an archive.
file-not-text = there is a control character here. The file must be plain text, not a Word document, a spreadsheet or an archive.
file-tabs = this line is indented with a tab, and others with spaces. Replace the tab with spaces.
file-syntax = { $cause ->
    [flow] these brackets lack a comma or are never closed
    [quoted] this quote is never closed, or has a stray “\” in it
    [simple_key] a key needs a colon and a space after it
   *[other] this is not valid YAML. Check the indents and colons here and on the line above
} ({ $detail }).
file-second-document = a second document begins after “---”, and there may be only one.
file-unknown-alias = the alias “*{ $found }” refers to nothing. If it is just text, put it in quotes.
file-tag = “{ $found }” is a YAML tag, and tags are not supported. If it is just text, put it in quotes.
file-duplicate-key = the key “{ $found }” is already on line { $first }.
file-colon-needs-space = “{ $found }” needs a space after its colon.
file-unknown-key = unknown key “{ $found }”.
file-missing-key = the key “{ $key }” is missing.
file-wrong-type = expected { $wanted ->
    [integer] a whole number
    [list] a list (each item on a line that starts with “- ”)
    [mapping] “key: value” pairs
   *[text] a word or a name
}, but found { $kind ->
    [text] “{ $found }”
    [list] a list
    [mapping] “key: value” pairs
   *[nothing] nothing
}.
file-too-small = { $found } is too small: the least is { $least }.
file-too-big = { $found } is too large: the most is { $most }.

## A battle file

file-unknown-species = unknown creature “{ $found }”.
file-unknown-weapon = unknown weapon “{ $found }”.
file-unknown-trait = unknown trait “{ $found }”.
file-unknown-kind = there is no creature or group “{ $found }”.
file-unknown-dice = unknown way of spending dice “{ $found }”.
file-unknown-project = unknown project “{ $found }”.
file-trait-takes-no-subject = the trait “{ $trait }” is not aimed at anybody: remove the colon and what follows it.
file-too-many-species = a file may define { $limit } creatures at most.
file-side-too-large = this brings the { $side } side to { $count } fighters, and the most is { $limit }.
file-rank_too_wide = illegal formation: rank { $rank } (total size { $size }) is wider than the one ahead ({ $size_ahead }). Put more fighters in front, or leave `rank` out.
file-not_a_mount = { $rider } cannot ride { $mount }, which lacks the trait `mount`.
file-mount_cannot_ride = { $rider } is a mount itself, and cannot ride.
file-mount_overloaded = there is no room for { $rider }: { $mount } carries riders up to size { $size } in all, and this makes { $load }. List more mounts.
file-rider_apart = the rider { $rider } is in rank { $rider_rank }, but its mount { $mount } is in rank { $mount_rank }.

file-no-runs = --runs takes a number of battles, 1 or more.
file-seed = To repeat these rolls: --seed { $seed }
file-second-doctrine = this is a second doctrine, and an army follows only one.
