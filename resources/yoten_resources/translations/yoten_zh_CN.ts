<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>yoten</name>
  <message>
   <location filename="yoten/api/collection.py" />
   <source>The language must be ja, zh or en, not “{given}”.</source>
   <translation>语言必须是 ja、zh 或 en，不能是“{given}”。</translation>
  </message>
  <message>
   <location filename="yoten/api/topic_model.py" />
   <source>Give each document as a list of tokens, not as one string.</source>
   <translation>每个文档应以词元列表的形式给出，而不是一个字符串。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/cluster.py" />
   <source>Write a setting as temperature=0.9, not “{x}”.</source>
   <translation>设置应写成 temperature=0.9 的形式，而不是“{x}”。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/compare.py" />
   <source>No method could run. {cause}</source>
   <translation>所有方法都无法运行。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/compare.py" />
   <source>{file} is one of the sources. Choose another name.</source>
   <translation>{file} 是输入文件之一。请换一个名称。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/evaluate.py" />
   <source>A sweep keeps no summaries. Leave out --sweep or --summaries.</source>
   <translation>参数扫描不保留摘要。请去掉 --sweep 或 --summaries。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/evaluate.py" />
   <source>--summaries would overwrite the task file.</source>
   <translation>--summaries 会覆盖任务文件。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/import_.py" />
   <source>Nothing could be imported from {x}.</source>
   <translation>未能从 {x} 导入任何内容。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/opinions.py" />
   <source>There are no codes to tabulate. Give one with --code NAME=RULE.</source>
   <translation>没有可统计的编码。请用 --code NAME=RULE 指定。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/opinions.py" />
   <source>A word is missing from the rule “{rule}”.</source>
   <translation>规则“{rule}”中缺少一个词。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/topics.py" />
   <source>Give either --topics or --suggest, not both.</source>
   <translation>--topics 和 --suggest 不能同时使用。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/topics.py" />
   <source>The relevance must be from 0 to 1, not {given}.</source>
   <translation>相关度必须在 0 到 1 之间，不能是 {given}。</translation>
  </message>
  <message>
   <location filename="yoten/cli/commands/topics.py" />
   <source>The field “{name}” does not divide the scope into groups.</source>
   <translation>字段“{name}”无法将分析范围分组。</translation>
  </message>
  <message>
   <location filename="yoten/cli/model_options.py" />
   <source>A setting is given for {other}, but the model is {model}.</source>
   <translation>给出的是 {other} 的设置，但所用模型是 {model}。</translation>
  </message>
  <message>
   <location filename="yoten/cli/options.py" />
   <source>Write a setting as word-lda.topics=20, not “{x}”.</source>
   <translation>设置应写成 word-lda.topics=20 的形式，而不是“{x}”。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>Japanese</source>
   <translation>日语</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>Chinese</source>
   <translation>中文</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>English</source>
   <translation>英语</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>row {row}</source>
   <translation>第 {row} 行</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>page {page}</source>
   <translation>第 {page} 页</translation>
  </message>
  <message>
   <location filename="yoten/corpus/documents.py" />
   <source>Two documents have the id “{id}”: {first} and {second}.</source>
   <translation>有两个文档的 ID 都是“{id}”：{first} 和 {second}。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/fields.py" />
   <source>There is no field “{name}”: these documents have no fields.</source>
   <translation>没有字段“{name}”：这些文档不含任何字段。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/fields.py" />
   <source>There is no field “{name}”. The fields are: {known}.</source>
   <translation>没有字段“{name}”。现有字段：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/fields.py" />
   <source>(no value)</source>
   <translation>（无值）</translation>
  </message>
  <message>
   <location filename="yoten/corpus/filters.py" />
   <source>“{condition}” is not a filter. Write a field, a sign and a value, as in rating&lt;=2.</source>
   <translation>“{condition}”不是有效的筛选条件。请依次写出字段、符号和值，如 rating&lt;=2。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/filters.py" />
   <source>The field “{name}” holds categories, which have no order. Use = or !=.</source>
   <translation>字段“{name}”是类别，无法比较大小。请使用 = 或 !=。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/filters.py" />
   <source>The field “{name}” holds numbers, and “{value}” is not one.</source>
   <translation>字段“{name}”是数值，而“{value}”不是数值。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/filters.py" />
   <source>“{value}” is not a clear date for the field “{name}”. Write it as 2024-03-04 or 2024-03.</source>
   <translation>“{value}”作为字段“{name}”的日期不够明确。请写成 2024-03-04 或 2024-03。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>There are no documents with text to analyse.</source>
   <translation>没有含正文的文档可供分析。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>No document is in the scope ({scope}).</source>
   <translation>分析范围（{scope}）内没有文档。</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>{n} document</source>
   <translation>{n} 个文档</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>{n} documents</source>
   <translation>{n} 个文档</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>All documents</source>
   <translation>全部文档</translation>
  </message>
  <message>
   <location filename="yoten/corpus/scope.py" />
   <source>No document in the scope is in {language}.</source>
   <translation>分析范围内没有{language}文档。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>ROUGE-{variant} precision</source>
   <translation>ROUGE-{variant} 精确率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>ROUGE-{variant} recall</source>
   <translation>ROUGE-{variant} 召回率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>ROUGE-{variant} F</source>
   <translation>ROUGE-{variant} F 值</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>TSC3 precision</source>
   <translation>TSC3 精确率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>TSC3 coverage</source>
   <translation>TSC3 覆盖率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>TSC3 harmonic mean</source>
   <translation>TSC3 调和平均</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>11-point average precision</source>
   <translation>11 点平均精确率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Query words covered</source>
   <translation>问题词覆盖率</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Redundancy</source>
   <translation>冗余</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Documents drawn on</source>
   <translation>引用的文档</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Characters</source>
   <translation>字符</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/measures.py" />
   <source>Seconds</source>
   <translation>秒</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/rouge.py" />
   <source>Scoring</source>
   <translation>评分方式</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>{file} could not be read: {cause}</source>
   <translation>无法读取 {file}：{cause}</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>Reading tasks</source>
   <translation>正在读取任务</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>An earlier task has the id “{id}”.</source>
   <translation>前面的任务已使用 ID“{id}”。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>{file}, line {line}: {cause}</source>
   <translation>{file} 第 {line} 行：{cause}</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>{file} holds no task.</source>
   <translation>{file} 中没有任务。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>These keys of the task file were not used: {keys}.</source>
   <translation>任务文件中的以下键未被使用：{keys}。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>The task is not valid JSON, or is truncated (line {line}, column {column}).</source>
   <translation>任务不是有效的 JSON，或不完整（第 {line} 行，第 {column} 列）。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>A task must be a JSON object with a “documents” key.</source>
   <translation>任务必须是含有“documents”键的 JSON 对象。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>The task has the wrong form. {cause}</source>
   <translation>任务的格式不正确。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>An answer has no place.</source>
   <translation>有一个答案没有给出位置。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>An answer is in “{id}”, but no document has that id.</source>
   <translation>有一个答案位于“{id}”，但没有文档使用该 ID。</translation>
  </message>
  <message>
   <location filename="yoten/evaluation/tasks.py" />
   <source>An answer runs from {start} to {end}, which is no part of the {length} characters of “{id}”.</source>
   <translation>有一个答案的位置是 {start} 到 {end}，不在“{id}”的 {length} 个字符之内。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Starts to try</source>
   <translation>初始化次数</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Begin from the best of this many quick groupings. With 0, begin at random.</source>
   <translation>先快速分组这么多次，从最好的一次开始。为 0 时随机开始。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Below 1, rare words have less say.</source>
   <translation>小于 1 时，罕见词的影响会减弱。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Link strength</source>
   <translation>关联强度</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>How hard linked words in one document pull.</source>
   <translation>同一文档中相互关联的词彼此牵引的力度。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Link reach</source>
   <translation>跨文档关联强度</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>How hard linked words in different documents pull.</source>
   <translation>不同文档中相互关联的词彼此牵引的力度。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Weight of learnt links</source>
   <translation>学得关联的权重</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>How much links from the reference corpus count beside your own.</source>
   <translation>相对于您指定的关联，来自参考语料库的关联所占的分量。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Fewest documents</source>
   <translation>最少文档数</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>A word in fewer documents is left out.</source>
   <translation>出现的文档数少于此值的词将被忽略。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Tolerance</source>
   <translation>收敛容差</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Stop when the fit improves by less than this share.</source>
   <translation>拟合的改善低于此比例时停止。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Most iterations</source>
   <translation>最大迭代次数</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Stop here even if the fit still improves.</source>
   <translation>即使拟合仍在改善，也在此处停止。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>{clusters} clusters need at least {needed} documents with words, and the scope has {usable}. Ask for fewer clusters, or add documents.</source>
   <translation>{clusters} 个聚类至少需要 {needed} 个含词的文档，而分析范围内只有 {usable} 个。请减少聚类数或添加文档。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>Describing clusters</source>
   <translation>正在归纳聚类</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>{n} document has no words to go by, and was put in the likeliest cluster.</source>
   <translation>有 {n} 个文档没有可依据的词，已归入可能性最大的聚类。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>{n} documents have no words to go by, and were put in the likeliest cluster.</source>
   <translation>有 {n} 个文档没有可依据的词，已归入可能性最大的聚类。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>The documents filled only {found} of the {asked} clusters.</source>
   <translation>{asked} 个聚类中只有 {found} 个分到了文档。</translation>
  </message>
  <message>
   <location filename="yoten/explore/clusters.py" />
   <source>The fit was still improving when it reached the most iterations.</source>
   <translation>达到最大迭代次数时，拟合仍在改善。</translation>
  </message>
  <message>
   <location filename="yoten/explore/concordance.py" />
   <source>Searching</source>
   <translation>正在搜索</translation>
  </message>
  <message>
   <location filename="yoten/explore/concordance.py" />
   <source>Counting words</source>
   <translation>正在统计词语</translation>
  </message>
  <message>
   <location filename="yoten/explore/concordance.py" />
   <source>{shown} of {count} places are shown, evenly spread. Narrow the scope to see all.</source>
   <translation>共 {count} 处，均匀抽取显示 {shown} 处。缩小分析范围即可查看全部。</translation>
  </message>
  <message>
   <location filename="yoten/explore/links.py" />
   <source>A link's weight must be from -1 to 1, not {x}.</source>
   <translation>关联的权重必须在 -1 到 1 之间，不能是 {x}。</translation>
  </message>
  <message>
   <location filename="yoten/explore/links.py" />
   <source>Learning links</source>
   <translation>正在学习关联</translation>
  </message>
  <message>
   <location filename="yoten/explore/links.py" />
   <source>Reading links</source>
   <translation>正在读取关联</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Keywords, topics and opinions</source>
   <translation>关键词、主题和观点</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Keywords</source>
   <translation>关键词</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Negation</source>
   <translation>否定</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Topics</source>
   <translation>主题</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Opinion</source>
   <translation>观点</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Similarity</source>
   <translation>相似度</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>How a document's mix of topics is compared with the query's.</source>
   <translation>比较文档与查询的主题构成的方式。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Chains</source>
   <translation>链数</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>How many independent fits are averaged. More are steadier and slower.</source>
   <translation>取平均的独立拟合次数。越多越稳定，但也越慢。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>No word of the query is in the text.</source>
   <translation>查询中的词均未出现在文本中。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>No document has “{words}”.</source>
   <translation>没有文档包含“{words}”。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Praise comes first.</source>
   <translation>好评排在前面。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>Complaints come first.</source>
   <translation>不满排在前面。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>That document has nothing that the model uses.</source>
   <translation>该文档没有模型可用的内容。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>No word of the query is part of an event in the text.</source>
   <translation>查询中的词均不属于文本中的任何事件。</translation>
  </message>
  <message>
   <location filename="yoten/explore/search.py" />
   <source>The text has no event of the query, so it was matched through its words.</source>
   <translation>文本中没有查询的事件，因此改为按词匹配。</translation>
  </message>
  <message>
   <location filename="yoten/explore/subtopics.py" />
   <source>The model read the {kept} of {all} sentences nearest the query.</source>
   <translation>模型读取了全部 {all} 句中最接近问题的 {kept} 句。</translation>
  </message>
  <message>
   <location filename="yoten/explore/subtopics.py" />
   <source>The model read an even sample of {kept} of the {all} sentences.</source>
   <translation>模型读取了从全部 {all} 句中均匀抽取的 {kept} 句。</translation>
  </message>
  <message>
   <location filename="yoten/explore/subtopics.py" />
   <source>The text is too short to divide, so it is one subtopic.</source>
   <translation>文本太短，无法划分，因此只有一个子主题。</translation>
  </message>
  <message>
   <location filename="yoten/explore/subtopics.py" />
   <source>Describing topics</source>
   <translation>正在归纳主题</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Any collocation</source>
   <translation>所有搭配</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>List every kind of set phrase, not only noun terms.</source>
   <translation>列出各类固定搭配，而不仅是名词术语。</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Terms to list</source>
   <translation>列出的条数</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>The length of each list.</source>
   <translation>每个列表的长度。</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Fewest occurrences</source>
   <translation>最少出现次数</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>A rarer phrase is not a term.</source>
   <translation>出现次数更少的短语不算作术语。</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Most words</source>
   <translation>最多词数</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>A longer phrase is not listed.</source>
   <translation>更长的短语不会列出。</translation>
  </message>
  <message>
   <location filename="yoten/explore/terms.py" />
   <source>Listing terms</source>
   <translation>正在提取术语</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>There is little text for so many topics, so they are largely chance.</source>
   <translation>相对于主题数，文本太少，结果在很大程度上出于偶然。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>There are more topics than the text can fill, so some are empty.</source>
   <translation>主题数超出文本所能支撑的数量，因此有些主题为空。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>There are few documents, so the topics were found in their passages.</source>
   <translation>文档较少，因此按段落提取主题。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>{n} document has nothing that the model uses, and so no topic.</source>
   <translation>有 {n} 个文档没有模型可用的内容，因此没有主题。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics.py" />
   <source>{n} documents have nothing that the model uses, and so no topic.</source>
   <translation>有 {n} 个文档没有模型可用的内容，因此没有主题。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_groups.py" />
   <source>(all others)</source>
   <translation>（其他）</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Word LDA</source>
   <translation>词 LDA</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Event LDA</source>
   <translation>事件 LDA</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>FSTM</source>
   <translation>FSTM</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Topics (K)</source>
   <translation>主题数 (K)</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>How many topics the model looks for.</source>
   <translation>模型要寻找的主题数量。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Iterations</source>
   <translation>迭代次数</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>How many times the model passes over the text.</source>
   <translation>模型遍历文本的次数。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Topics per document (α)</source>
   <translation>文档内混合度 (α)</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>In LDA, higher values let a document mix more topics.</source>
   <translation>在 LDA 中，值越大，一个文档可混合的主题越多。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Breadth of topics (β)</source>
   <translation>主题的宽度 (β)</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Higher values let a topic spread over more of the vocabulary.</source>
   <translation>值越大，一个主题涵盖的词越多。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>Extra topics per document</source>
   <translation>附加主题数</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>In FSTM, how many topics a document may have besides its first.</source>
   <translation>在 FSTM 中，一个文档除首个主题外还可拥有的主题数。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>There is no model “{name}”. The models are: {known}.</source>
   <translation>没有模型“{name}”。可用的模型：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_model.py" />
   <source>The text has no events: no noun is linked to a verb or an adjective.</source>
   <translation>文本中没有事件：没有名词与动词或形容词相连。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Checking stability</source>
   <translation>正在检查稳定性</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>There is too little text to compare numbers of topics.</source>
   <translation>文本太少，无法比较不同的主题数。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Trying numbers of topics</source>
   <translation>正在尝试不同的主题数</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>The trials read a sample: {share:.0%} of the text.</source>
   <translation>试验使用了抽样：文本的 {share:.0%}。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Try {k} topics, whose words go together best. No number of topics helped to predict text that the model had not seen, so read them with care.</source>
   <translation>建议使用 {k} 个主题，此时词语最为连贯。但任何主题数都无助于预测模型未见过的文本，请谨慎解读。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Try {k} topics. That was the largest number tried, and the best at predicting unseen text with topics whose words go together. More may do better still.</source>
   <translation>建议使用 {k} 个主题。这是尝试过的最大数量，在词语连贯的前提下对未见文本的预测最好。再增加也许会更好。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_quality.py" />
   <source>Try {k} topics. Of the numbers that predict unseen text well, it is the smallest whose topics' words go together as well as any.</source>
   <translation>建议使用 {k} 个主题。在能较好预测未见文本的数量中，它是词语连贯性不逊于其他数量的最小值。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_report.py" />
   <source>{share:.0%} of the text, and a main topic of {n} document.</source>
   <translation>占文本的 {share:.0%}，是 {n} 个文档的主要主题。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_report.py" />
   <source>{share:.0%} of the text, and a main topic of {n} documents.</source>
   <translation>占文本的 {share:.0%}，是 {n} 个文档的主要主题。</translation>
  </message>
  <message>
   <location filename="yoten/explore/topics_report.py" />
   <source>This topic came back in {n} of {runs} runs.</source>
   <translation>该主题在 {runs} 次运行中重现了 {n} 次。</translation>
  </message>
  <message>
   <location filename="yoten/export/atomic.py" />
   <source>{file} could not be written. It may be read-only, or open in another program.</source>
   <translation>无法写入 {file}。它可能是只读文件，或已在其他程序中打开。</translation>
  </message>
  <message>
   <location filename="yoten/export/atomic.py" />
   <source>{file} could not be written: {cause}</source>
   <translation>无法写入 {file}：{cause}</translation>
  </message>
  <message>
   <location filename="yoten/export/report.py" />
   <source>{count} of {total} documents ({share})</source>
   <translation>{total} 个文档中的 {count} 个（{share}）</translation>
  </message>
  <message>
   <location filename="yoten/export/report_docx.py" />
   <source>Methods</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="yoten/export/report_files.py" />
   <source>The name of {file} must end in .docx, .xlsx or .html.</source>
   <translation>{file} 的扩展名必须是 .docx、.xlsx 或 .html。</translation>
  </message>
  <message>
   <location filename="yoten/export/report_html.py" />
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="yoten/export/report_html.py" />
   <source>Click a quotation to read it in its source.</source>
   <translation>点击引文即可在原文中阅读。</translation>
  </message>
  <message>
   <location filename="yoten/export/report_html.py" />
   <source>The document has changed or been removed. This is the saved quotation.</source>
   <translation>文档已更改或被删除。这是当时保存的引文。</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Side by side</source>
   <translation>并排比较</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Heading</source>
   <translation>小标题</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Documents</source>
   <translation>文档</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Out of</source>
   <translation>总数</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Quotation</source>
   <translation>引文</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Context</source>
   <translation>上下文</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Source</source>
   <translation>出处</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Notes</source>
   <translation>说明</translation>
  </message>
  <message>
   <location filename="yoten/export/report_xlsx.py" />
   <source>Findings</source>
   <translation>分析结果</translation>
  </message>
  <message>
   <location filename="yoten/export/tables.py" />
   <source>The name of {file} must end in .xlsx or .csv.</source>
   <translation>{file} 的扩展名必须是 .xlsx 或 .csv。</translation>
  </message>
  <message>
   <location filename="yoten/export/tables.py" />
   <source>The table is too large for an XLSX sheet. Export it as CSV.</source>
   <translation>表格太大，XLSX 工作表无法容纳。请导出为 CSV。</translation>
  </message>
  <message>
   <location filename="yoten/export/tables.py" />
   <source>Row {row} has more text than an XLSX cell can hold. Export the table as CSV.</source>
   <translation>第 {row} 行的文字超出了 XLSX 单元格的容量。请将表格导出为 CSV。</translation>
  </message>
  <message>
   <location filename="yoten/features/query.py" />
   <source>The query is longer than {most:,} characters.</source>
   <translation>问题超过了 {most:,} 个字符。</translation>
  </message>
  <message>
   <location filename="yoten/features/vocabulary.py" />
   <source>Line {number}: “{line}” needs two or more synonyms, with commas between.</source>
   <translation>第 {number} 行：“{line}”需要两个或更多同义词，以逗号分隔。</translation>
  </message>
  <message>
   <location filename="yoten/features/vocabulary.py" />
   <source>Line {number}: expected [stop words], [terms] or [synonyms], not “{line}”.</source>
   <translation>第 {number} 行：应为 [stop words]、[terms] 或 [synonyms]，而不是“{line}”。</translation>
  </message>
  <message>
   <location filename="yoten/language/detect.py" />
   <source>Detecting languages</source>
   <translation>正在识别语言</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>Downloading {name}</source>
   <translation>正在下载 {name}</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>{folder} holds no English or Chinese spaCy parser.</source>
   <translation>{folder} 中没有英语或中文的 spaCy 句法分析器。</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>The parsers cannot be saved in {folder}: {cause}</source>
   <translation>无法将句法分析器保存到 {folder}：{cause}</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>Fetching parsers needs the package py-rattler. Run “pip install py-rattler” first.</source>
   <translation>获取句法分析器需要 py-rattler 包。请先运行“pip install py-rattler”。</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>{name} could not be downloaded. Check the network connection. ({cause})</source>
   <translation>无法下载 {name}。请检查网络连接。（{cause}）</translation>
  </message>
  <message>
   <location filename="yoten/language/installing.py" />
   <source>{name} was damaged in transit and not installed. Try again.</source>
   <translation>{name} 在传输中损坏，未能安装。请重试。</translation>
  </message>
  <message>
   <location filename="yoten/language/parsers.py" />
   <source>Events in {language} need a parser that is not installed. Run “yoten parsers install” to fetch it.</source>
   <translation>提取{language}事件所需的句法分析器尚未安装。请运行“yoten parsers install”获取。</translation>
  </message>
  <message>
   <location filename="yoten/language/trees.py" />
   <source>The parser in {folder} cannot be loaded. Delete that folder and install it again.</source>
   <translation>无法加载 {folder} 中的句法分析器。请删除该文件夹后重新安装。</translation>
  </message>
  <message>
   <location filename="yoten/language/workers.py" />
   <source>The analysis stopped unexpectedly, perhaps for lack of memory. Run it again to continue.</source>
   <translation>分析意外停止，可能是内存不足。再次运行即可继续。</translation>
  </message>
  <message>
   <location filename="yoten/models/c99.py" />
   <source>Finding segments</source>
   <translation>正在划分片段</translation>
  </message>
  <message>
   <location filename="yoten/models/c_value.py" />
   <source>Counting phrases</source>
   <translation>正在统计短语</translation>
  </message>
  <message>
   <location filename="yoten/models/c_value.py" />
   <source>Scoring phrases</source>
   <translation>正在为短语评分</translation>
  </message>
  <message>
   <location filename="yoten/models/fstm.py" />
   <source>Fitting sparse topics</source>
   <translation>正在拟合稀疏主题</translation>
  </message>
  <message>
   <location filename="yoten/models/lda.py" />
   <source>The model would need too much memory. Use fewer topics or chains, or less text.</source>
   <translation>模型所需内存过多。请减少主题数、链数或文本量。</translation>
  </message>
  <message>
   <location filename="yoten/models/lda.py" />
   <source>Sampling topics</source>
   <translation>正在采样主题</translation>
  </message>
  <message>
   <location filename="yoten/models/linkage.py" />
   <source>There are {count} segments, and at most {most} can be clustered. Narrow the scope.</source>
   <translation>共有 {count} 个片段，而最多只能对 {most} 个聚类。请缩小分析范围。</translation>
  </message>
  <message>
   <location filename="yoten/models/linkage.py" />
   <source>Clustering segments</source>
   <translation>正在对片段聚类</translation>
  </message>
  <message>
   <location filename="yoten/models/linkage.py" />
   <source>More than {most} pairs of segments are alike, which is too many to cluster. Raise the threshold or narrow the scope.</source>
   <translation>相似的片段超过 {most} 对，无法聚类。请提高阈值或缩小分析范围。</translation>
  </message>
  <message>
   <location filename="yoten/models/linkage.py" />
   <source>Comparing segments</source>
   <translation>正在比较片段</translation>
  </message>
  <message>
   <location filename="yoten/models/plsi.py" />
   <source>This much text can be put in at most {most} clusters.</source>
   <translation>这么多文本最多只能分成 {most} 个聚类。</translation>
  </message>
  <message>
   <location filename="yoten/models/plsi.py" />
   <source>Fitting clusters</source>
   <translation>正在拟合聚类</translation>
  </message>
  <message>
   <location filename="yoten/models/plsi_starts.py" />
   <source>Choosing a start</source>
   <translation>正在选择初始值</translation>
  </message>
  <message>
   <location filename="yoten/models/warm.py" />
   <source>Preparing the models</source>
   <translation>正在准备模型</translation>
  </message>
  <message>
   <location filename="yoten/opinions/codes.py" />
   <source>Give the code a name.</source>
   <translation>请为编码命名。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/codes.py" />
   <source>There is no theme “{name}”. The themes are: {known}.</source>
   <translation>没有方面“{name}”。可用的方面：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>in general</source>
   <translation>总体</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>coming back</source>
   <translation>回头意愿</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>too much</source>
   <translation>过多</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>amount</source>
   <translation>数量</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>availability</source>
   <translation>有无</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>clarity</source>
   <translation>清晰度</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>cleanliness</source>
   <translation>清洁度</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>comfort</source>
   <translation>舒适度</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>crowding</source>
   <translation>拥挤程度</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>ease of use</source>
   <translation>易用性</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>fairness</source>
   <translation>公平性</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>hours</source>
   <translation>时间安排</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>enjoyment</source>
   <translation>趣味性</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>location</source>
   <translation>位置</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>appearance</source>
   <translation>外观</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>manner</source>
   <translation>态度</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>noise</source>
   <translation>噪音</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>quality</source>
   <translation>质量</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>money</source>
   <translation>价钱</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>reliability</source>
   <translation>可靠性</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>safety</source>
   <translation>安全性</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>size</source>
   <translation>大小</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>smell</source>
   <translation>气味</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>taste</source>
   <translation>味道</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>age and upkeep</source>
   <translation>新旧与保养</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>variety</source>
   <translation>种类</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>weight</source>
   <translation>重量</translation>
  </message>
  <message>
   <location filename="yoten/opinions/qualities.py" />
   <source>workload</source>
   <translation>工作量</translation>
  </message>
  <message>
   <location filename="yoten/opinions/reading.py" />
   <source>Reading opinions</source>
   <translation>正在提取观点</translation>
  </message>
  <message>
   <location filename="yoten/opinions/rules.py" />
   <source>The rule is longer than {most:,} characters.</source>
   <translation>规则超过了 {most:,} 个字符。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/rules.py" />
   <source>The rule nests more than {most} levels deep.</source>
   <translation>规则的嵌套超过了 {most} 层。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/rules.py" />
   <source>A polarity is positive, negative or neutral, not “{given}”.</source>
   <translation>极性应为 positive、negative 或 neutral，不能是“{given}”。</translation>
  </message>
  <message>
   <location filename="yoten/opinions/rules.py" />
   <source>A bracket or a quotation mark has no partner in the rule “{rule}”.</source>
   <translation>规则“{rule}”中的括号或引号不成对。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>There is no project at {path}.</source>
   <translation>{path} 处没有项目。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} already exists.</source>
   <translation>{path} 已存在。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} was saved by a newer version of Yoten. Update Yoten to open it.</source>
   <translation>{path} 由更新版本的 Yoten 保存。请更新 Yoten 后再打开。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} was altered by another program, so it is not safe to open.</source>
   <translation>{path} 已被其他程序改动，无法安全打开。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>The project</source>
   <translation>项目</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>The text has a broken character, so it was not saved.</source>
   <translation>文本含有损坏的字符，因此未保存。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} cannot be used: {cause}.</source>
   <translation>无法使用 {path}：{cause}。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>The disk that holds {path} is full or has failed, so the last change was not saved. Earlier work is safe. Free some space, or save the project elsewhere.</source>
   <translation>{path} 所在的磁盘已满或出现故障，最近一次更改未能保存。此前的工作不受影响。请释放空间，或将项目另存到别处。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} or its folder is read-only, locked or has been moved. To make changes, save the project elsewhere.</source>
   <translation>{path} 或其文件夹为只读、已锁定或已被移动。如需更改，请将项目另存到别处。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} is being used by another program. Try again shortly.</source>
   <translation>{path} 正被其他程序使用。请稍后重试。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} is not a Yoten project.</source>
   <translation>{path} 不是 Yoten 项目。</translation>
  </message>
  <message>
   <location filename="yoten/project/database.py" />
   <source>{path} is damaged, and has been left as it is.</source>
   <translation>{path} 已损坏，文件保持原样未动。</translation>
  </message>
  <message>
   <location filename="yoten/project/kept.py" />
   <source>Another copy of Yoten has changed this part of the project, so your change was not saved. Open the project again to see the other change.</source>
   <translation>另一个 Yoten 已更改项目的这一部分，因此您的更改未保存。重新打开项目即可看到对方的更改。</translation>
  </message>
  <message>
   <location filename="yoten/project/kept.py" />
   <source>This part of the project is damaged, or was saved by a newer version of Yoten.</source>
   <translation>项目的这一部分已损坏，或由更新版本的 Yoten 保存。</translation>
  </message>
  <message>
   <location filename="yoten/project/merging.py" />
   <source>Saving</source>
   <translation>正在保存</translation>
  </message>
  <message>
   <location filename="yoten/project/merging.py" />
   <source>Looking for rows that are here already</source>
   <translation>正在查找已有的行</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>Type a question before saving it.</source>
   <translation>请先输入问题再保存。</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>Run</source>
   <translation>运行</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>The project has no corpus “{name}”. Its corpora are: {known}.</source>
   <translation>项目中没有语料库“{name}”。现有语料库：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>A name cannot be empty.</source>
   <translation>名称不能为空。</translation>
  </message>
  <message>
   <location filename="yoten/project/project.py" />
   <source>The project already has a corpus “{name}”.</source>
   <translation>项目中已有语料库“{name}”。</translation>
  </message>
  <message>
   <location filename="yoten/project/runs.py" />
   <source>This run has been removed from the project.</source>
   <translation>此次运行结果已从项目中删除。</translation>
  </message>
  <message>
   <location filename="yoten/reading/cells.py" />
   <source>In the column “{name}”, the date {example} can be read in more than one way. Choose the order of day, month and year (--date-order {choices}).</source>
   <translation>“{name}”列中的日期 {example} 有多种读法。请选择年月日的顺序（--date-order {choices}）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/cells.py" />
   <source>In the column “{name}”, the number {example} can be read in two ways. Choose the decimal mark (--decimal point|comma).</source>
   <translation>“{name}”列中的数字 {example} 有两种读法。请选择小数点符号（--decimal point|comma）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/columns.py" />
   <source>There is no column “{name}”. The columns are: {known}.</source>
   <translation>没有“{name}”列。现有的列：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/reading/columns.py" />
   <source>No column or key called “text” was found. Choose one (--text-column) of: {known}.</source>
   <translation>未找到名为“text”的列或键。请从以下各项中选择正文（--text-column）：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/reading/decoding.py" />
   <source>There is no encoding called “{name}”.</source>
   <translation>没有名为“{name}”的字符编码。</translation>
  </message>
  <message>
   <location filename="yoten/reading/decoding.py" />
   <source>The file is damaged, or is not {name} text. Choose another encoding (--encoding).</source>
   <translation>文件已损坏，或不是 {name} 文本。请选择其他字符编码（--encoding）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/delimited.py" />
   <source>A quotation mark in this row is never closed. The file may be truncated.</source>
   <translation>此行的引号没有闭合。文件可能不完整。</translation>
  </message>
  <message>
   <location filename="yoten/reading/delimited.py" />
   <source>The last row stops short. The file may be truncated.</source>
   <translation>最后一行中途结束。文件可能不完整。</translation>
  </message>
  <message>
   <location filename="yoten/reading/folders.py" />
   <source>There is no file or folder called “{path}”.</source>
   <translation>没有名为“{path}”的文件或文件夹。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>This folder cannot be opened.</source>
   <translation>无法打开此文件夹。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>This kind of file cannot be read. Save it as one of: {kinds}.</source>
   <translation>无法读取此类文件。请另存为以下格式之一：{kinds}。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>The file is empty.</source>
   <translation>文件为空。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>This is a web page named .xls. Save it from Excel as XLSX.</source>
   <translation>这是扩展名为 .xls 的网页。请用 Excel 另存为 XLSX。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>The file cannot be opened: permission is denied, or another program has it open.</source>
   <translation>无法打开文件：没有权限，或已在其他程序中打开。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>The file cannot be opened: {cause}.</source>
   <translation>无法打开文件：{cause}。</translation>
  </message>
  <message>
   <location filename="yoten/reading/formats.py" />
   <source>There is not enough memory to read the file. Split it.</source>
   <translation>内存不足，无法读取文件。请将其拆分。</translation>
  </message>
  <message>
   <location filename="yoten/reading/grids.py" />
   <source>Row {row} is empty, so it cannot be the header.</source>
   <translation>第 {row} 行为空，不能作为表头。</translation>
  </message>
  <message>
   <location filename="yoten/reading/grids.py" />
   <source>This row is above the header.</source>
   <translation>此行位于表头之上。</translation>
  </message>
  <message>
   <location filename="yoten/reading/grids.py" />
   <source>This row repeats the header.</source>
   <translation>此行与表头重复。</translation>
  </message>
  <message>
   <location filename="yoten/reading/grids.py" />
   <source>This row has more cells than the header. Put its text in quotation marks.</source>
   <translation>此行的单元格比表头多。请给正文加上引号。</translation>
  </message>
  <message>
   <location filename="yoten/reading/json_.py" />
   <source>This line is not valid JSON, or is truncated (column {column}).</source>
   <translation>此行不是有效的 JSON，或不完整（第 {column} 列）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/json_.py" />
   <source>The file is not valid JSON, or is truncated (line {line}, column {column}).</source>
   <translation>文件不是有效的 JSON，或不完整（第 {line} 行，第 {column} 列）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/json_.py" />
   <source>The key “{key}” is given twice.</source>
   <translation>键“{key}”出现了两次。</translation>
  </message>
  <message>
   <location filename="yoten/reading/json_.py" />
   <source>This is not a JSON object with a “text” key.</source>
   <translation>这不是含有“text”键的 JSON 对象。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>The file is larger than the limit of {limit} MB. Split it into smaller files.</source>
   <translation>文件超过了 {limit} MB 的上限。请拆分成较小的文件。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>The file unpacks to more than the limit of {limit} MB. Split it into smaller files.</source>
   <translation>文件解压后超过了 {limit} MB 的上限。请拆分成较小的文件。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>The text is longer than the limit of {limit} characters for one document. Split it.</source>
   <translation>正文超过了单个文档 {limit} 个字符的上限。请将其拆分。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>A sheet spans {rows} rows and {columns} columns, more than the limit of {limit} cells. Delete any stray cells far from the table.</source>
   <translation>工作表有 {rows} 行、{columns} 列，超过了 {limit} 个单元格的上限。请删除远离表格的多余单元格。</translation>
  </message>
  <message>
   <location filename="yoten/reading/limits.py" />
   <source>The JSON is nested deeper than the limit of {limit}.</source>
   <translation>JSON 的嵌套超过了 {limit} 层的上限。</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>A link file can be up to {n} MB.</source>
   <translation>关联文件不能超过 {n} MB。</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>There are no links. Write two words and a weight on each line.</source>
   <translation>没有关联。请在每行写两个词和一个权重。</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>{file}: {cause}</source>
   <translation>{file}：{cause}</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>Row {row}: the weight “{text}” is not a number. Start a heading or a note with #.</source>
   <translation>第 {row} 行：权重“{text}”不是数值。标题或备注请以 # 开头。</translation>
  </message>
  <message>
   <location filename="yoten/reading/links.py" />
   <source>Row {row} should hold two words and a weight, not “{text}”.</source>
   <translation>第 {row} 行应包含两个词和一个权重，而不是“{text}”。</translation>
  </message>
  <message>
   <location filename="yoten/reading/pdf.py" />
   <source>The PDF has no text layer: it is a scan, or only images. Run OCR on it first.</source>
   <translation>此 PDF 没有文字层：它是扫描件或只含图片。请先进行 OCR。</translation>
  </message>
  <message>
   <location filename="yoten/reading/pdf.py" />
   <source>The PDF's fonts do not say which characters they draw. Run OCR on it.</source>
   <translation>无法从此 PDF 的字体确定文字。请对其进行 OCR。</translation>
  </message>
  <message>
   <location filename="yoten/reading/pdf.py" />
   <source>Page {page} has no text layer: it is only an image.</source>
   <translation>第 {page} 页没有文字层，只有图片。</translation>
  </message>
  <message>
   <location filename="yoten/reading/pdf.py" />
   <source>Reading {file}</source>
   <translation>正在读取 {file}</translation>
  </message>
  <message>
   <location filename="yoten/reading/records.py" />
   <source>There is no text.</source>
   <translation>没有正文。</translation>
  </message>
  <message>
   <location filename="yoten/reading/refusals.py" />
   <source>The file is damaged or truncated. Save or download it again.</source>
   <translation>文件已损坏或不完整。请重新保存或下载。</translation>
  </message>
  <message>
   <location filename="yoten/reading/refusals.py" />
   <source>The file is password-protected. Save a copy without the password.</source>
   <translation>文件受密码保护。请另存一份不带密码的副本。</translation>
  </message>
  <message>
   <location filename="yoten/reading/tables.py" />
   <source>This sheet is unlike the others. To read it, choose it (--sheet).</source>
   <translation>此工作表与其他工作表结构不同。如需读取，请选择它（--sheet）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/tables.py" />
   <source>The value of “{key}” is not text.</source>
   <translation>“{key}”的值不是文本。</translation>
  </message>
  <message>
   <location filename="yoten/reading/workbooks.py" />
   <source>This sheet is hidden. To read it, choose it (--sheet).</source>
   <translation>此工作表已隐藏。如需读取，请选择它（--sheet）。</translation>
  </message>
  <message>
   <location filename="yoten/reading/workbooks.py" />
   <source>There is no sheet “{name}”. The sheets are: {known}.</source>
   <translation>没有工作表“{name}”。现有工作表：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>The setting {name} must be {allowed}, not “{given}”.</source>
   <translation>设置 {name} 必须是{allowed}，不能是“{given}”。</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>one of {choices}</source>
   <translation> {choices} 之一</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>a whole number from {low} to {high}</source>
   <translation> {low} 到 {high} 之间的整数</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>a number from {low} to {high}</source>
   <translation> {low} 到 {high} 之间的数</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>There is no setting “{name}”. The settings are: {known}.</source>
   <translation>没有设置“{name}”。可用的设置：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/settings.py" />
   <source>The seed must be from 0 to {most}, not {seed}.</source>
   <translation>随机种子必须在 0 到 {most} 之间，不能是 {seed}。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>It is too short to say much alone.</source>
   <translation>太短，单独看说明不了什么。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Recurring words and phrases</source>
   <translation>反复出现的词语</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Position</source>
   <translation>位置</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>A common opinion</source>
   <translation>普遍的观点</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>The other side</source>
   <translation>另一方的观点</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Not a plain statement</source>
   <translation>不是平实的陈述</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Answers the query</source>
   <translation>回答了问题</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Likely to answer</source>
   <translation>可能是答案</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Query words</source>
   <translation>问题中的词</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Weightiest words</source>
   <translation>权重最高的词</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Blend</source>
   <translation>综合</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend.py" />
   <source>Yoten's own method: direct answers first, then what the text keeps saying.</source>
   <translation>Yoten 自有的方法：先选直接的答案，再选文本反复提到的内容。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_model.py" />
   <source>Weighing sentences</source>
   <translation>正在权衡句子</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_phrases.py" />
   <source>Finding phrases</source>
   <translation>正在查找短语</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_questions.py" />
   <source>The query names no subject, so this is an overview.</source>
   <translation>问题没有指明对象，因此给出的是概览。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_questions.py" />
   <source>Answering the query</source>
   <translation>正在回答问题</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_questions.py" />
   <source>Nothing in the text answers “{question}”.</source>
   <translation>文本中没有内容能回答“{question}”。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_questions.py" />
   <source>The text never mentions {words}, so “{question}” may go unanswered.</source>
   <translation>文本从未提及 {words}，因此“{question}”可能得不到回答。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Direct answers</source>
   <translation>直接答案</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>How much the likeliest answer to each line of the query is favoured.</source>
   <translation>对每行问题最可能的答案的偏重程度。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>How much a sentence gains from query words in its passage and its document.</source>
   <translation>句子因所在段落和文档含有问题中的词而加分的程度。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Phrases</source>
   <translation>短语</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Count pairs of adjacent words or characters, as well as single words.</source>
   <translation>除单个词外，也统计相邻的词对或字对。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>How much the start of a document is favoured.</source>
   <translation>对文档开头的偏重程度。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Plain statements</source>
   <translation>平实的陈述</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>How much questions, quoted speech and sentences full of pronouns are avoided.</source>
   <translation>对疑问句、引语和代词过多的句子的回避程度。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Opinions</source>
   <translation>观点</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>In reviews, how much widely held opinions, and hearing both sides, are favoured.</source>
   <translation>在评论中，对普遍观点和兼顾正反两面的偏重程度。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>Novelty</source>
   <translation>新颖性</translation>
  </message>
  <message>
   <location filename="yoten/summaries/blend_settings.py" />
   <source>The share of its worth that a word or phrase loses each time the summary uses it.</source>
   <translation>词语每被摘要使用一次，其价值降低的比例。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>Relevance (λ)</source>
   <translation>相关度 (λ)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>At 1 only the match with the query counts; lower values avoid repeats more.</source>
   <translation>为 1 时只看与问题的匹配程度；值越小越避免重复。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>Keyword match</source>
   <translation>关键词匹配</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>It holds no word of the query.</source>
   <translation>不含问题中的任何词。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>BM25 with MMR</source>
   <translation>BM25＋MMR</translation>
  </message>
  <message>
   <location filename="yoten/summaries/bm25_mmr.py" />
   <source>A baseline: a keyword search that avoids repeats.</source>
   <translation>基线方法：避免重复的关键词搜索。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Keep rare events</source>
   <translation>保留罕见事件</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Whether an event that occurs only once is modelled.</source>
   <translation>是否将只出现一次的事件纳入模型。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>It has no event that the model uses.</source>
   <translation>不含模型所用的事件。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>The query could not be used: the text has none of its events. This is an overview.</source>
   <translation>文本中没有问题的任何事件，无法使用该问题。这里给出的是概览。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>The query was matched through its words, not as events.</source>
   <translation>问题是按词而非按事件匹配的。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>No word of the query is near an event, so this is an overview.</source>
   <translation>问题中的词附近都没有事件，因此给出的是概览。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Finds topics in pairs such as “room → clean”, and matches them to the query.</source>
   <translation>从“房间 → 干净”这样的词对（事件）中提取主题，并与问题匹配。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Iteration</source>
   <translation>迭代次数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/event_lda.py" />
   <source>Log-likelihood</source>
   <translation>对数似然</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fixed_ranking.py" />
   <source>This method does not use the query.</source>
   <translation>此方法不使用问题。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Words of the main topics</source>
   <translation>主要主题的词</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Words of the query's topics</source>
   <translation>问题所属主题的词</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Best sentence of a main topic</source>
   <translation>主要主题的最佳句子</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Fits</source>
   <translation>拟合次数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>With tuned scoring, how many independent fits are averaged. More are steadier and slower.</source>
   <translation>调优版评分中取平均的独立拟合次数。越多越稳定，但也越慢。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Frank-Wolfe steps</source>
   <translation>Frank-Wolfe 步数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Each step lets a passage take one more topic.</source>
   <translation>每多一步，段落就可多拥有一个主题。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Words per topic (N)</source>
   <translation>每个主题的词数 (N)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>How many of each topic's likeliest words count toward a sentence's score.</source>
   <translation>每个主题中概率最高的多少个词计入句子得分。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Share of a main topic (λ)</source>
   <translation>主要主题的占比 (λ)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>With published scoring, every topic with a larger share of the text gives a sentence.</source>
   <translation>论文版评分中，占比超过此值的每个主题各提供一句。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Topic {number} ({share:.0%})</source>
   <translation>主题 {number}（{share:.0%}）</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Non-zeros in the model</source>
   <translation>模型中的非零项</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Scoring sentences</source>
   <translation>正在为句子评分</translation>
  </message>
  <message>
   <location filename="yoten/summaries/fstm.py" />
   <source>Finds sparse topics, and takes the sentences that are richest in their words.</source>
   <translation>提取稀疏主题，并选出最富含这些主题词的句子。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lda_ranking.py" />
   <source>Topics shared with the query</source>
   <translation>与问题共有的主题</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lda_ranking.py" />
   <source>How common its topics are</source>
   <translation>其主题的普遍程度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lda_ranking.py" />
   <source>Topics that the summary lacks</source>
   <translation>摘要尚缺的主题</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lead.py" />
   <source>Lead</source>
   <translation>首句</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lead.py" />
   <source>A baseline: the first sentences of the documents, in date order.</source>
   <translation>基线方法：按日期顺序选取各文档开头的句子。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>The length must be in sentences, words or characters, not “{given}”.</source>
   <translation>长度单位必须是 sentences、words 或 characters，不能是“{given}”。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>The length must be from 1 to {most}, not {given}.</source>
   <translation>长度必须在 1 到 {most} 之间，不能是 {given}。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} sentence</source>
   <translation>{n} 句</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} sentences</source>
   <translation>{n} 句</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} word</source>
   <translation>{n} 词</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} words</source>
   <translation>{n} 词</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} character</source>
   <translation>{n} 字</translation>
  </message>
  <message>
   <location filename="yoten/summaries/length.py" />
   <source>{n} characters</source>
   <translation>{n} 字</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>Random jump</source>
   <translation>随机跳转</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>How often the walk between similar sentences restarts anywhere.</source>
   <translation>在相似句子间游走时，从任意位置重新开始的频率。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>Ranking sentences</source>
   <translation>正在为句子排序</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>Centrality</source>
   <translation>中心度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>LexRank</source>
   <translation>LexRank</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>A baseline: the sentences that are most like the others.</source>
   <translation>基线方法：选取与其他句子最相似的句子。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/lexrank.py" />
   <source>Change</source>
   <translation>变化量</translation>
  </message>
  <message>
   <location filename="yoten/summaries/readability.py" />
   <source>It nearly repeats a sentence of the summary.</source>
   <translation>与摘要中的某句几乎重复。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/readability.py" />
   <source>It is a heading or a fragment.</source>
   <translation>这是标题或残句。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/readability.py" />
   <source>The summary already quotes its document.</source>
   <translation>摘要已引用过它所在的文档。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/registry.py" />
   <source>There is no method “{given}”. The methods are: {known}.</source>
   <translation>没有方法“{given}”。可用的方法：{known}。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>It has no word that the model uses.</source>
   <translation>不含模型所用的词。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>Its question is already answered</source>
   <translation>对应的问题已有答案</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>Tuned scoring answers each line of the query, favours its rarer words and allows for length. Published scoring follows the source.</source>
   <translation>调优版会回答每行问题，偏重其中较罕见的词，并考虑句长。论文版遵循原始文献。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>Largest text</source>
   <translation>句数上限</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>With tuned scoring, a text of more sentences is narrowed to the 2,000 that suit the query best.</source>
   <translation>调优版评分中，句数超过此值的文本会缩减为最切合问题的 2,000 句。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>How many topics the model looks for. At 0 the size of the text decides.</source>
   <translation>模型要寻找的主题数量。为 0 时由文本量决定。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>The text has no words to model, only stop words, figures or symbols.</source>
   <translation>文本只有停用词、数字或符号，没有可建模的词。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>No word of the query is in the text, so this is an overview.</source>
   <translation>问题中的词均未出现在文本中，因此给出的是概览。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>No word of “{question}” is in the text.</source>
   <translation>“{question}”中的词均未出现在文本中。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/scoring.py" />
   <source>The model hardly links it to the query.</source>
   <translation>模型认为它与问题几乎无关。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>Length</source>
   <translation>长度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The pinned sentences are longer than {length}.</source>
   <translation>固定的句子已超过 {length}。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>No sentence fits in {length}. Allow more.</source>
   <translation>没有句子能放进 {length} 以内。请放宽长度。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The method found no sentence to choose.</source>
   <translation>此方法没有找到可选的句子。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The summary stops at {n} sentence: no other adds to it.</source>
   <translation>摘要止于 {n} 句：其他句子都没有新的内容。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The summary stops at {n} sentences: no other adds to it.</source>
   <translation>摘要止于 {n} 句：其他句子都没有新的内容。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>You pinned it.</source>
   <translation>您固定了这句。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>It gained the most at turn {turn}.</source>
   <translation>在第 {turn} 轮中得分最高。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>You rejected it.</source>
   <translation>您排除了这句。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>It is not one of the statements that the question asks for.</source>
   <translation>它不属于问题所问的评价。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>The method finds nothing in it to add.</source>
   <translation>此方法认为它没有可补充的内容。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>It scored well, but was too long for the room that was left.</source>
   <translation>得分较高，但太长，剩余篇幅放不下。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>It would fit, but adds too little.</source>
   <translation>篇幅放得下，但补充的内容太少。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/selection.py" />
   <source>Other sentences gained more at every turn.</source>
   <translation>每一轮都有其他句子得分更高。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/sentence_topics.py" />
   <source>How a sentence's topics are compared with the query. Likelihood asks how well they explain each of its words; the others compare two mixes of topics.</source>
   <translation>比较句子主题与问题的方式。似然衡量这些主题对问题中各词的解释程度；其他方式比较两者的主题构成。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/sentence_topics.py" />
   <source>Topics per sentence (α)</source>
   <translation>句内混合度 (α)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/sentence_topics.py" />
   <source>Higher values let a sentence mix more topics.</source>
   <translation>值越大，一个句子可混合的主题越多。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/shortlist.py" />
   <source>It is not in the part of the text that the model read.</source>
   <translation>不在模型读取的那部分文本中。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Nearness to the query</source>
   <translation>与问题的接近程度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Nearness to its subtopic's centre</source>
   <translation>与子主题中心的接近程度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Its subtopic's relevance</source>
   <translation>所属子主题的相关度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Its segment's relevance</source>
   <translation>所属片段的相关度</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Its subtopic's turn</source>
   <translation>所属子主题的轮次</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Subtopic {number}</source>
   <translation>子主题 {number}</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Added to the query</source>
   <translation>为问题补充的词</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Its subtopic is not one of those kept.</source>
   <translation>它所属的子主题未被保留。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Subtopics</source>
   <translation>子主题</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Groups passages into subtopics, and takes a sentence from each in turn.</source>
   <translation>将段落归为子主题，再轮流从中各选一句。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic.py" />
   <source>Merges</source>
   <translation>合并次数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Merge threshold</source>
   <translation>合并阈值</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Segments join one subtopic while they are more alike than this.</source>
   <translation>相似度高于此值的片段会并入同一子主题。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Shortest segment</source>
   <translation>片段最少词数</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>A segment with fewer words than this runs on into the next.</source>
   <translation>词数少于此值的片段会并入下一个片段。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Subtopics kept (K)</source>
   <translation>保留的子主题数 (K)</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>The most subtopics that may give sentences for one question.</source>
   <translation>每个问题最多可从多少个子主题中选句。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Query expansion</source>
   <translation>问题扩展</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>The weight of the related word that is added for each word of the query. 0 adds none.</source>
   <translation>为问题中每个词补充的相关词的权重。为 0 时不补充。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/subtopic_model.py" />
   <source>Subtopics are found in at most {most} sentences, and there are {count}. Narrow the scope, or use the tuned preset.</source>
   <translation>最多只能在 {most} 句中提取子主题，而现在有 {count} 句。请缩小分析范围，或使用调优版。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/tfidf.py" />
   <source>Weight of its words</source>
   <translation>所含词的权重</translation>
  </message>
  <message>
   <location filename="yoten/summaries/tfidf.py" />
   <source>TF-IDF</source>
   <translation>TF-IDF</translation>
  </message>
  <message>
   <location filename="yoten/summaries/tfidf.py" />
   <source>A baseline: the sentences whose words weigh most.</source>
   <translation>基线方法：选取词语权重最高的句子。</translation>
  </message>
  <message>
   <location filename="yoten/summaries/word_lda.py" />
   <source>Finds topics in words, and takes the sentences whose topics suit the query.</source>
   <translation>从词中提取主题，并选出主题切合问题的句子。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/analysis.py" />
   <source>Applying the vocabulary</source>
   <translation>正在应用词表</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>{n} says so</source>
   <translation>{n} 条相同</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>{n} say so</source>
   <translation>{n} 条相同</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>{n} disagrees</source>
   <translation>{n} 条相反</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>{n} disagree</source>
   <translation>{n} 条相反</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>Beside an opinion stand the numbers of documents that say the same and the opposite. ★ is the mean rating of those that say the same.</source>
   <translation>观点旁的数字是持相同和相反观点的文档数。★ 是持相同观点者的平均评分。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>in {n} document</source>
   <translation>共 {n} 个文档</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>in {n} documents</source>
   <translation>共 {n} 个文档</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_clippings.py" />
   <source>Main themes: {themes}</source>
   <translation>主要方面：{themes}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Sentences were chosen from the documents, and none was reworded.</source>
   <translation>句子均摘自文档，未作任何改写。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Praise and complaints were found by word lists and rules of grammar, which can err. A document counts once, however often it says a thing. A count of praise or complaints is out of the documents that mention the subject.</source>
   <translation>好评和不满由词表和语法规则判定，可能有误。同一文档无论重复多少次都只计一次。好评或不满的计数以提及该对象的文档为总数。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Topics were found by a statistical model of which words occur together.</source>
   <translation>主题由基于词语共现的统计模型得出。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Terms were ranked by C-value, which favours phrases that recur as a unit.</source>
   <translation>术语按 C-value 排序，该指标偏重作为整体反复出现的短语。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Documents were grouped by the terms that they share.</source>
   <translation>文档按共有的术语分组。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Documents were ranked by how well they match the question.</source>
   <translation>文档按与问题的匹配程度排序。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Documents were cut where the subject changes, and like parts grouped.</source>
   <translation>文档在话题转换处切分，相似的部分归为一组。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Preset</source>
   <translation>预设</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Fast Japanese events</source>
   <translation>快速提取日语事件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Subject</source>
   <translation>对象</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Polarity</source>
   <translation>极性</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Groups</source>
   <translation>分组</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Statements corrected by hand</source>
   <translation>手动修正的评价</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Sentences pinned by hand</source>
   <translation>手动固定的句子</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Sentences rejected by hand</source>
   <translation>手动排除的句子</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Runs to check stability</source>
   <translation>稳定性检查的运行次数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Results</source>
   <translation>结果数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>More like this</source>
   <translation>查找相似文档</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Judge against</source>
   <translation>评判条件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Number of clusters</source>
   <translation>聚类数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Use links</source>
   <translation>使用关联</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Links</source>
   <translation>关联</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Learn links from</source>
   <translation>关联的学习来源</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Link file</source>
   <translation>关联文件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Score against</source>
   <translation>评分依据</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Number of seeds</source>
   <translation>种子数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Tasks</source>
   <translation>任务数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Reference summaries</source>
   <translation>参考摘要</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Gold sentences</source>
   <translation>标准句</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>ROUGE counts</source>
   <translation>ROUGE 计数单位</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>For {titles}:</source>
   <translation>关于{titles}：</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>The corpus was “{corpus}” (scope: {scope}).</source>
   <translation>语料库为“{corpus}”（分析范围：{scope}）。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>{n} document was analysed.</source>
   <translation>共分析了 {n} 个文档。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>{n} documents were analysed.</source>
   <translation>共分析了 {n} 个文档。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>The question was “{query}”.</source>
   <translation>问题为“{query}”。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>The random seed was {seed}.</source>
   <translation>随机种子为 {seed}。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>The analysis was made with Yoten {version}.</source>
   <translation>分析使用 Yoten {version} 完成。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Method: {name}. {about}</source>
   <translation>方法：{name}。{about}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_methods.py" />
   <source>Settings: {settings}.</source>
   <translation>设置：{settings}。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>Brief</source>
   <translation>简报</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>Overview</source>
   <translation>概览</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>Chosen by {n} methods</source>
   <translation>被 {n} 种方法选中</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>{n} row of {total} is shown.</source>
   <translation>共 {total} 行，显示 {n} 行。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>{n} rows of {total} are shown.</source>
   <translation>共 {total} 行，显示 {n} 行。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>{n} quotation of {total} is shown.</source>
   <translation>共 {total} 条引文，显示 {n} 条。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/brief_reports.py" />
   <source>{n} quotations of {total} are shown.</source>
   <translation>共 {total} 条引文，显示 {n} 条。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/browsing.py" />
   <source>Listing documents</source>
   <translation>正在列出文档</translation>
  </message>
  <message>
   <location filename="yoten/workspace/browsing.py" />
   <source>Text</source>
   <translation>正文</translation>
  </message>
  <message>
   <location filename="yoten/workspace/browsing.py" />
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cache.py" />
   <source>Waiting</source>
   <translation>正在等待</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Clusters</source>
   <translation>聚类</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Name</source>
   <translation>名称</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Words</source>
   <translation>词语</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Word</source>
   <translation>词</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Here</source>
   <translation>本聚类</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Elsewhere</source>
   <translation>其他聚类</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Document</source>
   <translation>文档</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Cluster</source>
   <translation>聚类</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Count</source>
   <translation>频数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <location filename="yoten/workspace/cluster_tables.py" />
   <source>Agreement with “{field}”</source>
   <translation>与“{field}”的一致性</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>The preset must be tuned or published, not “{x}”.</source>
   <translation>预设必须是 tuned 或 published，不能是“{x}”。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>Cluster {number}: {name}</source>
   <translation>聚类 {number}：{name}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>Links were learnt from {used} of the {total} reference documents. The others are being clustered, or are in another language.</source>
   <translation>已从 {total} 个参考文档中的 {used} 个学得关联。其余文档正被聚类，或属于其他语言。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>The reference corpus is too small, or too different, to give any link.</source>
   <translation>参考语料库太小或差异太大，未能得出任何关联。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>{n} link was not used, as it does not join two words of these documents: {links}</source>
   <translation>有 {n} 条关联连接的不是这些文档中的两个词，因此未使用：{links}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>{n} links were not used, as they do not join two words of these documents: {links}</source>
   <translation>有 {n} 条关联连接的不是这些文档中的两个词，因此未使用：{links}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>{n} document has no single value of “{field}”, and was not scored.</source>
   <translation>有 {n} 个文档的“{field}”没有唯一的值，未参与评分。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/clusters.py" />
   <source>{n} documents have no single value of “{field}”, and were not scored.</source>
   <translation>有 {n} 个文档的“{field}”没有唯一的值，未参与评分。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/comparison.py" />
   <source>Give the length in only one of sentences, words and characters.</source>
   <translation>长度只能用句数、词数和字数中的一种来指定。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/comparison.py" />
   <source>Choose at least one method.</source>
   <translation>请至少选择一种方法。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation.py" />
   <source>Choose a corpus or a task file.</source>
   <translation>请选择语料库或任务文件。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_gold.py" />
   <source>This corpus is no longer in the project.</source>
   <translation>此语料库已不在项目中。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_gold.py" />
   <source>{n} gold sentence was left out: it is outside the scope, or its text has changed.</source>
   <translation>有 {n} 个标准句未纳入：它们不在分析范围内，或文本已更改。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_gold.py" />
   <source>{n} gold sentences were left out: they are outside the scope, or their text has changed.</source>
   <translation>有 {n} 个标准句未纳入：它们不在分析范围内，或文本已更改。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_gold.py" />
   <source>With no reference summary or gold sentence, these measures describe the summaries but cannot say which is right.</source>
   <translation>没有参考摘要或标准句，这些指标只能描述摘要，不能判断孰优孰劣。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_report.py" />
   <source>The number of seeds must be from 1 to {most}, not {given}.</source>
   <translation>种子数必须在 1 到 {most} 之间，不能是 {given}。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_report.py" />
   <source>Searches are judged on a corpus, not on a task file.</source>
   <translation>搜索是在语料库上评估的，而不是在任务文件上。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_report.py" />
   <source>To judge a search, type its query and a condition that the right documents meet, such as rating&gt;=4.</source>
   <translation>要评估搜索，请输入查询以及正确文档应满足的条件，如 rating&gt;=4。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_report.py" />
   <source>Relevance (λ) plays no part in a search.</source>
   <translation>相关度 (λ) 对搜索没有作用。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_search.py" />
   <source>The search found nothing. {cause}</source>
   <translation>搜索没有结果。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_search.py" />
   <source>It has no topic model to search with.</source>
   <translation>它没有可用于搜索的主题模型。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{n} task</source>
   <translation>{n} 个任务</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{n} tasks</source>
   <translation>{n} 个任务</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{n} seed</source>
   <translation>{n} 个种子</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{n} seeds</source>
   <translation>{n} 个种子</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>ROUGE by words</source>
   <translation>ROUGE 按词计</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>ROUGE by characters, and by words in English</source>
   <translation>ROUGE 按字计（英语按词计）</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>ROUGE by characters</source>
   <translation>ROUGE 按字计</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{names} and {more} more</source>
   <translation>{names} 及另外 {more} 个</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>All score the same on {measure}.</source>
   <translation>所有方法的{measure}得分相同。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{best} tie for best on {measure}.</source>
   <translation>{best}在{measure}上并列最佳。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>{best} does best on {measure}.</source>
   <translation>{best}在{measure}上表现最好。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>The difference from {others} is within noise.</source>
   <translation>与{others}的差距在误差范围内。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>The difference from {others} is more than noise.</source>
   <translation>与{others}的差距超出了误差范围。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>One score each cannot tell a gap from noise for {others}.</source>
   <translation>对于{others}，各只有一个得分，无法判断差距是否出于误差。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>This is one question: another may rank them differently.</source>
   <translation>这只是一个问题的结果，换一个问题排名可能不同。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Within noise</source>
   <translation>误差范围内</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Behind</source>
   <translation>落后</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Best</source>
   <translation>最佳</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Tied</source>
   <translation>并列</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Mean</source>
   <translation>均值</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>95% from</source>
   <translation>95% 下限</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>95% to</source>
   <translation>95% 上限</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Standing</source>
   <translation>结论</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>All measures</source>
   <translation>全部指标</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Measure</source>
   <translation>指标</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Overlap between methods</source>
   <translation>方法间的重合度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Summaries</source>
   <translation>摘要</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tables.py" />
   <source>Task</source>
   <translation>任务</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tally.py" />
   <source>{method} could not run. {cause}</source>
   <translation>{method} 无法运行。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tally.py" />
   <source>{method} failed on {n} task, which counts as an empty summary. {cause}</source>
   <translation>{method} 在 {n} 个任务上失败，这些按空摘要计。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_tally.py" />
   <source>{method} failed on {n} tasks, which count as empty summaries. {cause}</source>
   <translation>{method} 在 {n} 个任务上失败，这些按空摘要计。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_trials.py" />
   <source>Task {id}: {cause}</source>
   <translation>任务 {id}：{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_trials.py" />
   <source>Reference summary {number} has no words in the language of the documents.</source>
   <translation>参考摘要 {number} 中没有与文档语言相同的词。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/evaluation_trials.py" />
   <source>ROUGE-L, W, S* and SU* leave out any task with a summary or a reference of more than {most:,} tokens.</source>
   <translation>ROUGE-L、W、S* 和 SU* 不计入摘要或参考摘要超过 {most:,} 个词元的任务。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/explanation.py" />
   <source>That text is not among the sentences that were analysed.</source>
   <translation>这段文字不在已分析的句子之中。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} added</source>
   <translation>已添加 {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} blank</source>
   <translation>空白 {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} already here</source>
   <translation>已存在 {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} with an id in use</source>
   <translation>ID 已被占用 {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} skipped</source>
   <translation>已跳过 {n}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} row: {counts}.</source>
   <translation>共 {n} 行：{counts}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} rows: {counts}.</source>
   <translation>共 {n} 行：{counts}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} added row has the same text as another.</source>
   <translation>新增的行中有 {n} 行与其他行正文相同。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{n} added rows have the same text as another.</source>
   <translation>新增的行中有 {n} 行与其他行正文相同。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>Reading files</source>
   <translation>正在读取文件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>Name the project first, as a .yoten file. {path} is not one.</source>
   <translation>请先指定项目（.yoten 文件）。{path} 不是项目。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>{file} holds several corpora. Choose one: {names}.</source>
   <translation>{file} 含有多个语料库。请选择一个：{names}。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>It does not pass the filter.</source>
   <translation>不符合筛选条件。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>It is in the corpus already.</source>
   <translation>已在语料库中。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>It is in the corpus already, and keeps its earlier title and metadata.</source>
   <translation>已在语料库中，并保留原有的标题和元数据。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/importing.py" />
   <source>The id “{id}” belongs to a different text. Import into another corpus, or without the id column.</source>
   <translation>ID“{id}”已用于另一篇正文。请导入到其他语料库，或不使用 ID 列。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/links.py" />
   <source>A link needs two different words.</source>
   <translation>关联需要两个不同的词。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opening.py" />
   <source>A corpus can only be chosen from a project (a .yoten file).</source>
   <translation>只能从项目（.yoten 文件）中选择语料库。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opening.py" />
   <source>Give a project alone. To add files to it, import them.</source>
   <translation>请单独指定项目。如需添加文件，请使用导入。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opening.py" />
   <source>{file} holds no corpus yet. Import some files first.</source>
   <translation>{file} 中还没有语料库。请先导入文件。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_counts.py" />
   <source>These are the {shown} main subjects of {total}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <location filename="yoten/workspace/opinion_counts.py" />
   <source>Counting themes</source>
   <translation>正在统计各方面</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_counts.py" />
   <source>Applying codes</source>
   <translation>正在应用编码</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_counts.py" />
   <source>The code “{name}” was not applied. {cause}</source>
   <translation>未能应用编码“{name}”。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_edits.py" />
   <source>Give the word to correct.</source>
   <translation>请输入要修正的词。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_edits.py" />
   <source>There is already a code named “{name}”.</source>
   <translation>已有名为“{name}”的编码。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>{field}: low against high</source>
   <translation>{field}：低分与高分</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>Group either by a field or by conditions, not by both.</source>
   <translation>只能按字段或按条件分组，不能同时使用两者。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>That makes {count:,} groups, and at most {most} can be compared. Give conditions instead, such as rating&lt;=2.</source>
   <translation>这会产生 {count:,} 个分组，而最多只能比较 {most} 个。请改用条件，如 rating&lt;=2。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>Comparing groups</source>
   <translation>正在比较分组</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>No document is in the group {group}.</source>
   <translation>分组 {group} 中没有文档。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>Words stand in for events, as there is much to parse. A question narrows it.</source>
   <translation>需要句法分析的内容太多，因此以词代替事件。输入问题可缩小范围。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_groups.py" />
   <source>Words stand in for events. {cause}</source>
   <translation>已用词代替事件。{cause}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_report.py" />
   <source>The whole</source>
   <translation>整体</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_report.py" />
   <source>{subject}: {theme} (praise)</source>
   <translation>{subject}：{theme}（好评）</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_report.py" />
   <source>{subject}: {theme} (complaint)</source>
   <translation>{subject}：{theme}（不满）</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Praise</source>
   <translation>好评</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Complaint</source>
   <translation>不满</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Neutral</source>
   <translation>中性</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Mentions</source>
   <translation>提及</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Complaints</source>
   <translation>不满</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Subjects</source>
   <translation>评价对象</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Theme</source>
   <translation>方面</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Share</source>
   <translation>占比</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Mean rating</source>
   <translation>平均评分</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Group</source>
   <translation>分组</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Event</source>
   <translation>事件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>In other groups</source>
   <translation>其他分组</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>What sets each group apart</source>
   <translation>各分组的特征</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Codes</source>
   <translation>编码</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Code</source>
   <translation>编码</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Rule</source>
   <translation>规则</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Documents by code</source>
   <translation>文档×编码表</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Mentions of {subject}</source>
   <translation>提及“{subject}”</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Praise for {subject}</source>
   <translation>对“{subject}”的好评</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinion_tables.py" />
   <source>Complaints about {subject}</source>
   <translation>对“{subject}”的不满</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>any subject</source>
   <translation>任何对象</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>No document in this scope mentions {subject}.</source>
   <translation>此分析范围内没有文档提及“{subject}”。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>No complaint about {subject} was found in this scope.</source>
   <translation>此分析范围内未发现对“{subject}”的不满。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>Complaints about {subject}: {found} of {total} documents.</source>
   <translation>对“{subject}”的不满：{total} 个文档中有 {found} 个。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>No praise for {subject} was found in this scope.</source>
   <translation>此分析范围内未发现对“{subject}”的好评。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>Praise for {subject}: {found} of {total} documents.</source>
   <translation>对“{subject}”的好评：{total} 个文档中有 {found} 个。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>No opinion on {subject} was found in this scope.</source>
   <translation>此分析范围内未发现关于“{subject}”的观点。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/opinions.py" />
   <source>Opinions on {subject}: {found} of {total} documents.</source>
   <translation>关于“{subject}”的观点：{total} 个文档中有 {found} 个。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/recent.py" />
   <source>Unnamed project</source>
   <translation>未命名项目</translation>
  </message>
  <message>
   <location filename="yoten/workspace/recent.py" />
   <source>{cause} Your work is not saved until you save the project.</source>
   <translation>{cause}在保存项目之前，您的工作不会被保存。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>No document in the scope has the id “{id}”.</source>
   <translation>分析范围内没有 ID 为“{id}”的文档。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>There is no other document in the scope to compare it with.</source>
   <translation>分析范围内没有其他文档可供比较。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>More like {document}</source>
   <translation>与 {document} 相似的文档</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>Found by “{search}”</source>
   <translation>“{search}”的搜索结果</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>Give some words or a sentence to search for.</source>
   <translation>请输入要搜索的词或句子。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>Search either for a query or for more like a document, not for both.</source>
   <translation>只能按查询搜索或查找相似文档，不能同时进行。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/search.py" />
   <source>No document searched meets “{condition}”, so the ranking cannot be judged.</source>
   <translation>所搜索的文档都不满足“{condition}”，因此无法评估排序。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/segments.py" />
   <source>Segmenting</source>
   <translation>正在切分片段</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sentences.py" />
   <source>Finding sentences</source>
   <translation>正在分句</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sources.py" />
   <source>No text could be read from {names}.{causes}</source>
   <translation>未能从 {names} 读取任何文本。{causes}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sources.py" />
   <source>Pasted text</source>
   <translation>粘贴的文本</translation>
  </message>
  <message>
   <location filename="yoten/workspace/stored_analysis.py" />
   <source>Finding words</source>
   <translation>正在分词</translation>
  </message>
  <message>
   <location filename="yoten/workspace/stored_analysis.py" />
   <source>Parsing sentences</source>
   <translation>正在分析句法</translation>
  </message>
  <message>
   <location filename="yoten/workspace/subtopics.py" />
   <source>Kept</source>
   <translation>保留</translation>
  </message>
  <message>
   <location filename="yoten/workspace/subtopics.py" />
   <source>Relevance</source>
   <translation>相关度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/subtopics.py" />
   <source>Sentences</source>
   <translation>句子</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>A sweep over seeds takes no values: set the number of seeds.</source>
   <translation>扫描种子时无需给出取值，请设置种子数。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>No chosen method has the setting “{name}”.</source>
   <translation>所选方法都没有设置“{name}”。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Give from 1 to {most} values to try.</source>
   <translation>请给出 1 到 {most} 个要尝试的值。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Summaries, by number of topics</source>
   <translation>摘要：按主题数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Summaries, by similarity measure</source>
   <translation>摘要：按相似度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Summaries, by λ</source>
   <translation>摘要：按 λ</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Summaries, against Lead and TF-IDF</source>
   <translation>摘要：与首句和 TF-IDF 对比</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Search, by number of topics</source>
   <translation>搜索：按主题数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/sweeps.py" />
   <source>Search, by similarity measure</source>
   <translation>搜索：按相似度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>Term</source>
   <translation>术语</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>C-value</source>
   <translation>C-value</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>Before</source>
   <translation>上文</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>Keyword</source>
   <translation>关键词</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>After</source>
   <translation>下文</translation>
  </message>
  <message>
   <location filename="yoten/workspace/term_tables.py" />
   <source>Count {count}, in {documents} of {total} documents</source>
   <translation>出现 {count} 次，见于 {total} 个文档中的 {documents} 个</translation>
  </message>
  <message>
   <location filename="yoten/workspace/terms.py" />
   <source>No term of two or more words occurs {least} times or more. Add text, or lower the fewest occurrences.</source>
   <translation>没有由两个以上的词组成且出现至少 {least} 次的术语。请添加文本，或降低最少出现次数。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/terms.py" />
   <source>Give a keyword of 1 to {most} characters.</source>
   <translation>请输入 1 到 {most} 个字符的关键词。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/terms.py" />
   <source>“{keyword}” was found by its letters, not as words.</source>
   <translation>“{keyword}”是按字面而非按词找到的。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Came back</source>
   <translation>重现率</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Coherence</source>
   <translation>连贯性</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Lift</source>
   <translation>提升度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Topic share by {field}</source>
   <translation>按 {field} 的主题占比</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Held-out perplexity</source>
   <translation>留出集困惑度</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Numbers of topics tried</source>
   <translation>尝试过的主题数</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topic_tables.py" />
   <source>Events</source>
   <translation>事件</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topics.py" />
   <source>The text no longer gives these topics. Run it again, and check those.</source>
   <translation>当前文本已得不出这些主题。请重新运行后再检查。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topics.py" />
   <source>Topic {name}</source>
   <translation>主题 {name}</translation>
  </message>
  <message>
   <location filename="yoten/workspace/topics.py" />
   <source>There is too little text to find topics in. Widen the scope, or add more.</source>
   <translation>文本太少，无法提取主题。请扩大分析范围或添加文档。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/word_lists.py" />
   <source>“{line}” needs two or more synonyms, with commas between.</source>
   <translation>“{line}”需要两个或更多同义词，以逗号分隔。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/word_lists.py" />
   <source>A vocabulary file can be up to {n} MB.</source>
   <translation>词表文件不能超过 {n} MB。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>yes</source>
   <translation>是</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>no</source>
   <translation>否</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Tuned</source>
   <translation>调优版</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Published</source>
   <translation>论文版</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>words</source>
   <translation>词</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>characters</source>
   <translation>字</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Likelihood</source>
   <translation>似然</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Cosine</source>
   <translation>余弦</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>JS</source>
   <translation>JS</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>KL</source>
   <translation>KL</translation>
  </message>
  <message>
   <location filename="yoten/workspace/wording.py" />
   <source>Symmetric KL</source>
   <translation>对称 KL</translation>
  </message>
  <message>
   <location filename="yoten/workspace/workspace.py" />
   <source>Analysed in {chosen}; {n} document in {other} was left out.</source>
   <translation>已分析{chosen}文档；{n} 个{other}文档未纳入。</translation>
  </message>
  <message>
   <location filename="yoten/workspace/workspace.py" />
   <source>Analysed in {chosen}; {n} documents in {other} were left out.</source>
   <translation>已分析{chosen}文档；{n} 个{other}文档未纳入。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/exporting.py" />
   <source>Export as {format}…</source>
   <translation>导出为 {format}…</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>Tick what should appear</source>
   <translation>勾选要显示的内容</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>None</source>
   <translation>无</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/item_form.py" />
   <source>Choose an item to edit it.</source>
   <translation>选择一项即可编辑。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/keeper.py" />
   <source>The brief was not saved. {cause}</source>
   <translation>简报未能保存。{cause}</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/keeper.py" />
   <source>Added the first {n} of {total} to the brief.</source>
   <translation>已将 {total} 条中的前 {n} 条添加到简报。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/keeper.py" />
   <source>Added to the brief.</source>
   <translation>已添加到简报。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/outline.py" />
   <source>Outline</source>
   <translation>大纲</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/preview.py" />
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Collect what you want to hand over. Every sentence, summary, count, table and chart has “Add to brief” in its menu.</source>
   <translation>在这里收集要交付的内容。每个句子、摘要、计数、表格和图表的菜单中都有“添加到简报”。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Title of the brief</source>
   <translation>简报标题</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Copy the brief as rich text.</source>
   <translation>将简报复制为带格式的文本。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>+ Heading</source>
   <translation>+ 小标题</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>+ Note</source>
   <translation>+ 备注</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Move up</source>
   <translation>上移</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Move down</source>
   <translation>下移</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Remove</source>
   <translation>删除</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Copied.</source>
   <translation>已复制。</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Title: {title}</source>
   <translation>标题：{title}</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>This could not be done</source>
   <translation>无法完成</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>The brief is empty</source>
   <translation>简报为空</translation>
  </message>
  <message>
   <location filename="yoten_gui/brief/tab.py" />
   <source>Try again</source>
   <translation>重试</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>Say which words belong in one cluster, and which in different ones.</source>
   <translation>指定哪些词应归入同一聚类，哪些应分属不同聚类。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>A word</source>
   <translation>一个词</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>Another word</source>
   <translation>另一个词</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>Must link</source>
   <translation>必须同类</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/links.py" />
   <source>Cannot link</source>
   <translation>不能同类</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/options.py" />
   <source>A field that holds each document's true class.</source>
   <translation>记录每个文档真实类别的字段。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/options.py" />
   <source>Links words that share sentences in this corpus, outside the documents clustered.</source>
   <translation>在此语料库中未参与聚类的文档里，将同句出现的词关联起来。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/options.py" />
   <source>Two words and a weight on each line. A negative weight keeps them apart.</source>
   <translation>每行两个词和一个权重。负权重会使两词分开。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/options.py" />
   <source>Choose…</source>
   <translation>选择…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Sort the documents into groups. Links between words can guide the sorting.</source>
   <translation>将文档分成若干组。可用词与词之间的关联来引导分组。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Links…</source>
   <translation>关联…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Rename…</source>
   <translation>重命名…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Export each document's cluster…</source>
   <translation>导出各文档的聚类…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Link the selected words…</source>
   <translation>关联所选的词…</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Agreement</source>
   <translation>一致性</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Convergence</source>
   <translation>收敛</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Summarise these</source>
   <translation>生成摘要</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Show all in Documents</source>
   <translation>在“文档”中显示全部</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Back</source>
   <translation>返回</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>{n} cluster</source>
   <translation>{n} 个聚类</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>{n} clusters</source>
   <translation>{n} 个聚类</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>{n} link</source>
   <translation>{n} 条关联</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>{n} links</source>
   <translation>{n} 条关联</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>The links have changed since this run.</source>
   <translation>此次运行之后，关联已更改。</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Run again</source>
   <translation>重新运行</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Share of documents</source>
   <translation>文档占比</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>The {shown} most typical of {count}</source>
   <translation>{count} 个中最典型的 {shown} 个</translation>
  </message>
  <message>
   <location filename="yoten_gui/clusters/tab.py" />
   <source>Name of cluster {number}</source>
   <translation>聚类 {number} 的名称</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>Convergence of {method}</source>
   <translation>{method} 的收敛过程</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>How the model converged. Click to enlarge.</source>
   <translation>模型的收敛过程。点击可放大。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>Enlarge the graph</source>
   <translation>放大图表</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>Undo pins and rejections</source>
   <translation>撤销固定和排除</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>No sentences</source>
   <translation>没有句子</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/column.py" />
   <source>No model to fit</source>
   <translation>无需拟合模型</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/entries.py" />
   <source>Pinned</source>
   <translation>已固定</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/entries.py" />
   <source>Chosen by: {names}</source>
   <translation>选中它的方法：{names}</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/entries.py" />
   <source>{count}: “{sentence}”</source>
   <translation>{count}：“{sentence}”</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/entries.py" />
   <source>This document has been removed.</source>
   <translation>此文档已被删除。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>Unpin</source>
   <translation>取消固定</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>Pin</source>
   <translation>固定</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>Reject</source>
   <translation>排除</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>This method has no summary yet.</source>
   <translation>此方法还没有摘要。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/inspector.py" />
   <source>Working…</source>
   <translation>正在处理…</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>sentences</source>
   <translation>句</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Unit of length</source>
   <translation>长度单位</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>The most that a summary may hold.</source>
   <translation>摘要的最大长度。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Adjusted</source>
   <translation>已调整</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Adjust</source>
   <translation>调整</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Settings of {method}</source>
   <translation>{method} 的设置</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Tuned gives better summaries. Published follows each method's paper unchanged.</source>
   <translation>调优版的摘要更好。论文版完全遵循各方法的论文。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Finds Japanese events from particles, without the parser. Far quicker, less accurate.</source>
   <translation>不用句法分析器，而是根据助词提取日语事件。速度快得多，但准确度较低。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/options.py" />
   <source>Restore defaults</source>
   <translation>恢复默认值</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Compare</source>
   <translation>摘要比较</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Type a question, or leave it empty for an overview. Each method chooses its own sentences, and each sentence is one click from its source.</source>
   <translation>输入问题，或留空以查看概览。每种方法各自选句，点击任一句即可查看原文。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Ask a question, or leave empty for an overview</source>
   <translation>输入问题，或留空以查看概览</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Export the comparison</source>
   <translation>导出比较结果</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Stopped</source>
   <translation>已停止</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Continue</source>
   <translation>继续</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>There is nothing to export yet.</source>
   <translation>还没有可导出的内容。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>The documents or the vocabulary have changed since this run.</source>
   <translation>此次运行之后，文档或词表已更改。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>No summary</source>
   <translation>没有摘要</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Install the parser</source>
   <translation>安装句法分析器</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Finding events may take {n} minutes.</source>
   <translation>提取事件可能需要 {n} 分钟。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/tab.py" />
   <source>Use fast events, which are less accurate</source>
   <translation>改用快速提取（准确度较低）</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Why this sentence</source>
   <translation>得分构成</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Keep this sentence in the summary.</source>
   <translation>将这句保留在摘要中。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Leave this sentence out, and take the next best.</source>
   <translation>去掉这句，改选次优的句子。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Click any sentence, in a summary or in the source, to see how it was scored.</source>
   <translation>点击摘要或原文中的任一句，即可查看其得分构成。</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Runners-up</source>
   <translation>其他候选句</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>No effect</source>
   <translation>无影响</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Rank {rank} of {n}</source>
   <translation>第 {rank} 名（共 {n} 句）</translation>
  </message>
  <message>
   <location filename="yoten_gui/compare/why.py" />
   <source>Score</source>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/reader.py" />
   <source>Choose a document to read it.</source>
   <translation>选择一个文档即可阅读。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Read, search and choose the documents.</source>
   <translation>阅读、搜索和选择文档。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>No documents yet</source>
   <translation>还没有文档</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Drop files on the window to begin.</source>
   <translation>将文件拖放到窗口即可开始。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Rename</source>
   <translation>重命名</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Search the documents</source>
   <translation>搜索文档</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Finds the documents that have every word. Put a phrase in quotation marks.</source>
   <translation>查找包含所有词的文档。短语请加引号。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Show all</source>
   <translation>显示全部</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Use selection as scope</source>
   <translation>以所选为分析范围</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Select all</source>
   <translation>全选</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Import files…</source>
   <translation>导入文件…</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Summarise selection</source>
   <translation>为所选生成摘要</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>More commands</source>
   <translation>更多操作</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Clear the search</source>
   <translation>清除搜索</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Nothing found</source>
   <translation>未找到结果</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Try fewer or shorter words.</source>
   <translation>请尝试更少或更短的词。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>No documents</source>
   <translation>没有文档</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>Widen the scope, or import some files.</source>
   <translation>请扩大分析范围，或导入文件。</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>{some} of {n} document</source>
   <translation>{n} 个文档中的 {some} 个</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>{some} of {n} documents</source>
   <translation>{n} 个文档中的 {some} 个</translation>
  </message>
  <message>
   <location filename="yoten_gui/documents/tab.py" />
   <source>{n} selected</source>
   <translation>已选 {n} 个</translation>
  </message>
  <message>
   <location filename="yoten_gui/errors.py" />
   <source>You can carry on working. To report this, copy the log below. It may quote your text or the names of your files.</source>
   <translation>您可以继续工作。如需报告此问题，请复制下面的日志。日志中可能含有您的文本或文件名。</translation>
  </message>
  <message>
   <location filename="yoten_gui/errors.py" />
   <source>Log</source>
   <translation>日志</translation>
  </message>
  <message>
   <location filename="yoten_gui/errors.py" />
   <source>Copy the log</source>
   <translation>复制日志</translation>
  </message>
  <message>
   <location filename="yoten_gui/errors.py" />
   <source>Something unexpected went wrong</source>
   <translation>发生了意外错误</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>{n} reference summary</source>
   <translation>{n} 篇参考摘要</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>{n} reference summaries</source>
   <translation>{n} 篇参考摘要</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>{n} gold sentence</source>
   <translation>{n} 个标准句</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>{n} gold sentences</source>
   <translation>{n} 个标准句</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>References and gold sentences</source>
   <translation>参考摘要和标准句</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Done</source>
   <translation>完成</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Paste a summary that a person wrote. Put a line of --- between several.</source>
   <translation>粘贴人工撰写的摘要。如有多篇，用一行 --- 隔开。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Load…</source>
   <translation>加载…</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Find in the documents</source>
   <translation>在文档中查找</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Find</source>
   <translation>查找</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Click a sentence to mark it, and again to unmark it.</source>
   <translation>点击句子即可标记，再次点击取消标记。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Copy from another question</source>
   <translation>从其他问题复制</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/gold.py" />
   <source>Gold sentence</source>
   <translation>标准句</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Sweep</source>
   <translation>参数扫描</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Nothing</source>
   <translation>不扫描</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Values to try</source>
   <translation>要尝试的值</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>The values to try, with commas between them.</source>
   <translation>要尝试的值，以逗号分隔。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Judge</source>
   <translation>评估对象</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>Search</source>
   <translation>搜索</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>The right documents, such as rating&gt;=4</source>
   <translation>正确文档的条件，如 rating&gt;=4</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>How many times a method that samples is run. More narrow the intervals.</source>
   <translation>含随机采样的方法的运行次数。次数越多，区间越窄。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/options.py" />
   <source>What ROUGE compares in Japanese and Chinese. English is always by words.</source>
   <translation>ROUGE 在日语和中文里比较的单位。英语始终按词计。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Views</source>
   <translation>视图</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Scores</source>
   <translation>得分</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Overlap</source>
   <translation>重合度</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Of the sentences that either chose, the share that both did.</source>
   <translation>在任一方法选中的句子中，两者都选中的比例。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>With seed {seed}</source>
   <translation>种子为 {seed}</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/results.py" />
   <source>Holds an answer</source>
   <translation>含有答案</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Evaluate</source>
   <translation>评估</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Which method summarises your text best, and is the gap more than noise? Give reference summaries, mark gold sentences or load a task file. With none, you still get what can be known without them.</source>
   <translation>哪种方法最适合您的文本？差距是否超出误差？请提供参考摘要、标记标准句或加载任务文件。即使都没有，也会给出无需它们的指标。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Ask the question that the summaries answer, or leave empty for an overview</source>
   <translation>输入摘要要回答的问题，或留空以查看概览</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>References and gold sentences…</source>
   <translation>参考摘要和标准句…</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Load a task file…</source>
   <translation>加载任务文件…</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Back to the corpus</source>
   <translation>返回语料库</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>Repeats an experiment of the event-LDA paper on your text, with 20 seeds.</source>
   <translation>用 20 个种子，在您的文本上重复事件 LDA 论文中的实验。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>The paper's experiments</source>
   <translation>论文中的实验</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>This sweep was stopped. These are the scores so far.</source>
   <translation>扫描已停止。以下是目前为止的得分。</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <location filename="yoten_gui/evaluate/tab.py" />
   <source>{file} gives the questions and documents.</source>
   <translation>问题和文档来自 {file}。</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>Manual</source>
   <translation>手册（英文）</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>Pages</source>
   <translation>页面</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>The manual is missing from this installation.</source>
   <translation>此安装中缺少手册。</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>About Yoten</source>
   <translation>关于 Yoten</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>Version {version}</source>
   <translation>版本 {version}</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>The main points of your documents, each one click from its source.</source>
   <translation>提炼文档要点，每一条都可一键回到原文。</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>MIT licence. Built with Qt {qt}, under the LGPL.</source>
   <translation>MIT 许可证。基于 Qt {qt}（LGPL）构建。</translation>
  </message>
  <message>
   <location filename="yoten_gui/help.py" />
   <source>The samples, word lists and translations are model-written.</source>
   <translation>示例、词语列表和翻译均由 AI 模型撰写。</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/account.py" />
   <source>Import finished</source>
   <translation>导入完成</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/account.py" />
   <source>Not added</source>
   <translation>未添加</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/account.py" />
   <source>Reason</source>
   <translation>原因</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/dialogs.py" />
   <source>Add to corpus</source>
   <translation>添加到语料库</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/dialogs.py" />
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/flow.py" />
   <source>Importing</source>
   <translation>正在导入</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/flow.py" />
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/flow.py" />
   <source>Import stopped. Files that were finished are kept.</source>
   <translation>导入已停止。已完成的文件会保留。</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/paste.py" />
   <source>Paste text</source>
   <translation>粘贴文本</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/paste.py" />
   <source>Paste text, or cells from a spreadsheet.</source>
   <translation>粘贴文本或电子表格中的单元格。</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/paste.py" />
   <source>Each line or row is a document</source>
   <translation>每行作为一个文档</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/paste.py" />
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Id</source>
   <translation>ID</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Header</source>
   <translation>表头</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Encoding</source>
   <translation>字符编码</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Dates</source>
   <translation>日期格式</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Numbers</source>
   <translation>数字格式</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Number</source>
   <translation>数值</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Category</source>
   <translation>类别</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{n} row</source>
   <translation>{n} 行</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{n} rows</source>
   <translation>{n} 行</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>All sheets</source>
   <translation>全部工作表</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Day, month, year</source>
   <translation>日、月、年</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Month, day, year</source>
   <translation>月、日、年</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>Year, month, day</source>
   <translation>年、月、日</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>File</source>
   <translation>文件</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{n} files to check:</source>
   <translation>有 {n} 个文件需要确认：</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{file} and {n} file like it</source>
   <translation>{file} 及 {n} 个同类文件</translation>
  </message>
  <message>
   <location filename="yoten_gui/importing/preview.py" />
   <source>{file} and {n} files like it</source>
   <translation>{file} 及 {n} 个同类文件</translation>
  </message>
  <message>
   <location filename="yoten_gui/jobs.py" />
   <source>Something unexpected went wrong: {cause}</source>
   <translation>发生了意外错误：{cause}</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Edit</source>
   <translation>编辑</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Analysis</source>
   <translation>分析</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>View</source>
   <translation>视图</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Interface language</source>
   <translation>界面语言 (Language)</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Help</source>
   <translation>帮助</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Open files…</source>
   <translation>打开文件…</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Open a folder…</source>
   <translation>打开文件夹…</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Paste text…</source>
   <translation>粘贴文本…</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Samples</source>
   <translation>示例</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Same as the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Ask a question</source>
   <translation>提问</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Show or hide the sidebar</source>
   <translation>显示或隐藏侧边栏</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Next tab</source>
   <translation>下一个标签页</translation>
  </message>
  <message>
   <location filename="yoten_gui/menus.py" />
   <source>Previous tab</source>
   <translation>上一个标签页</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Leave empty to keep it</source>
   <translation>留空则保持不变</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Correct a statement</source>
   <translation>修正评价</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Correct a word</source>
   <translation>修正词语</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>This holds wherever the word or phrase occurs. Negation still reverses it.</source>
   <translation>这适用于该词或短语出现的所有位置。遇到否定时仍会反转。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>(breakfast OR brunch) AND polarity:negative</source>
   <translation>(早餐 OR 早饭) AND polarity:negative</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>One document</source>
   <translation>同一文档</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>One sentence</source>
   <translation>同一句子</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Join words with OR, AND and NOT, and put phrases in quotation marks. Add polarity:negative, polarity:positive or theme:variety for what is said of them.</source>
   <translation>用 OR、AND 和 NOT 连接词语，短语请加引号。如需按评价内容筛选，可加上 polarity:negative、polarity:positive 或 theme:variety。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Look within</source>
   <translation>匹配范围</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Corrections</source>
   <translation>修正记录</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Where Yoten reads an opinion wrongly, press “Correct…” under it. Corrections are listed here, and apply to every corpus in this project.</source>
   <translation>如果某条评价判断有误，请点击其下方的“修正…”。修正会列在这里，并适用于此项目中的所有语料库。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/dialogs.py" />
   <source>Correct a word…</source>
   <translation>修正词语…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/grouping.py" />
   <source>Compare groups</source>
   <translation>分组比较</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/grouping.py" />
   <source>No groups</source>
   <translation>不分组</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/grouping.py" />
   <source>Other groups…</source>
   <translation>自定义分组…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/grouping.py" />
   <source>A condition for each group, one a line, such as rating&lt;=2</source>
   <translation>每行写一个分组的条件，如 rating&lt;=2</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Nothing to count</source>
   <translation>没有可统计的内容</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Try another subject, or a wider scope.</source>
   <translation>请换一个对象，或扩大分析范围。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>of the {n} document that mentions it</source>
   <translation>在提及它的 {n} 个文档中</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>of the {n} documents that mention it</source>
   <translation>在提及它的 {n} 个文档中</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Choose a field above to see the same question across its values.</source>
   <translation>在上方选择一个字段，即可按其取值交叉统计同一问题。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Shares are of the documents that mention the subject.</source>
   <translation>占比以提及该对象的文档为总数。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Nothing was found.</source>
   <translation>未找到任何内容。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>New code…</source>
   <translation>新建编码…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Edit…</source>
   <translation>编辑…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>A code is a saved rule, such as breakfast OR brunch, that sorts documents.</source>
   <translation>编码是给文档分类的规则，如“早餐 OR 早饭”。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/pages.py" />
   <source>Export documents by code as {format}…</source>
   <translation>将文档×编码表导出为 {format}…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>{count} of {total} documents</source>
   <translation>{total} 个文档中的 {count} 个</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Statements</source>
   <translation>评价</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Click a count to read what is behind it.</source>
   <translation>点击计数即可查看对应的句子。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Add to the code “{name}”</source>
   <translation>加入编码“{name}”</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Remove from the code “{name}”</source>
   <translation>从编码“{name}”中移除</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>Correct…</source>
   <translation>修正…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/statements.py" />
   <source>corrected</source>
   <translation>已修正</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>What people like and dislike, and how many said so. Ask a question, or leave it empty for the main subjects.</source>
   <translation>人们喜欢什么、不喜欢什么，各有多少人这样说。输入问题，或留空以查看主要对象。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Ask what people like or dislike, or leave empty for the main subjects</source>
   <translation>询问好评或不满，或留空以查看主要对象</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Corrections…</source>
   <translation>修正记录…</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Adds the table of subjects, and the largest counts with quotations.</source>
   <translation>添加对象表，以及数量最多的几项及其引文。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Add findings to brief</source>
   <translation>将结果添加到简报</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Correct or code</source>
   <translation>修正或编码</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Themes</source>
   <translation>方面</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Remove the code “{name}”?</source>
   <translation>要删除编码“{name}”吗？</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Click a sentence in the text first.</source>
   <translation>请先点击正文中的一个句子。</translation>
  </message>
  <message>
   <location filename="yoten_gui/opinions/tab.py" />
   <source>Correct the statement clicked last…</source>
   <translation>修正最后点击的评价…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Open recent</source>
   <translation>最近打开</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>New project…</source>
   <translation>新建项目…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Open project…</source>
   <translation>打开项目…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Save project as…</source>
   <translation>项目另存为…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Make project file smaller…</source>
   <translation>压缩项目文件…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Scope…</source>
   <translation>分析范围…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Vocabulary…</source>
   <translation>词表…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>This project has not been saved to a file. Discard it?</source>
   <translation>此项目尚未保存到文件。要放弃吗？</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Discard</source>
   <translation>放弃</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>New project</source>
   <translation>新建项目</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Open project</source>
   <translation>打开项目</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Save project as</source>
   <translation>项目另存为</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Changes are now saved in {file}.</source>
   <translation>此后的更改将保存到 {file}。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Every change is saved automatically.</source>
   <translation>所有更改都会自动保存。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Remove the stored words and events? Documents and results stay, but the next analysis of each corpus will be as slow as the first.</source>
   <translation>要删除已存储的词和事件吗？文档和结果会保留，但各语料库的下一次分析会和首次一样慢。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>The stored words and events were removed.</source>
   <translation>已删除存储的词和事件。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Undo removing “{name}”</source>
   <translation>撤销删除“{name}”</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>No other projects yet</source>
   <translation>还没有其他项目</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/actions.py" />
   <source>Yoten projects</source>
   <translation>Yoten 项目</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/changes.py" />
   <source>Removed “{name}”. Edit → Undo brings it back.</source>
   <translation>已删除“{name}”。可通过“编辑 → 撤销”恢复。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/changes.py" />
   <source>Opening “{name}”…</source>
   <translation>正在打开“{name}”…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/conditions.py" />
   <source>Lowest {field}</source>
   <translation>{field} 的下限</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/conditions.py" />
   <source>Highest {field}</source>
   <translation>{field} 的上限</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/conditions.py" />
   <source>The {shown} commonest of {all} values. Type others below.</source>
   <translation>{all} 个取值中最常见的 {shown} 个。其他取值请在下方输入。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Scope</source>
   <translation>分析范围</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Chosen by the question</source>
   <translation>根据问题选择</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Other filters</source>
   <translation>其他条件</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>One a line, such as rating!=3</source>
   <translation>每行一个，如 rating!=3</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Counting…</source>
   <translation>正在统计…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>Only the selection</source>
   <translation>仅限所选文档</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/scope.py" />
   <source>These documents have no columns to filter by. To analyse some of them, select them in the Documents tab.</source>
   <translation>这些文档没有可用于筛选的列。如只想分析其中一部分，请在“文档”标签页中选择。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Stop words</source>
   <translation>停用词</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Left out of topics and counts. One a line.</source>
   <translation>不计入主题和统计。每行一个。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>hotel
stay</source>
   <translation>酒店
入住</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Terms</source>
   <translation>术语</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Kept whole, as one word. One a line.</source>
   <translation>不切分，作为一个词。每行一个。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Sky Lounge
front desk</source>
   <translation>行政酒廊
接驳巴士</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Synonyms</source>
   <translation>同义词</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Counted as the first on their line. Put commas between.</source>
   <translation>均按该行第一个词计数。以逗号分隔。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>WiFi, wireless, internet</source>
   <translation>WiFi, 无线网, 网络</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Vocabulary</source>
   <translation>词表</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>For example:</source>
   <translation>例如：</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Import…</source>
   <translation>导入…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Add a text file's entries.</source>
   <translation>添加文本文件中的条目。</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Text files</source>
   <translation>文本文件</translation>
  </message>
  <message>
   <location filename="yoten_gui/projects/vocabulary.py" />
   <source>Import vocabulary</source>
   <translation>导入词表</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Question</source>
   <translation>问题</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Enter runs. Shift+Enter starts another question.</source>
   <translation>按 Enter 运行，按 Shift+Enter 输入下一个问题。</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Language to analyse</source>
   <translation>要分析的语言</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>A mixed corpus is analysed one language at a time.</source>
   <translation>多语言语料库每次只分析一种语言。</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>This tab does not use a question</source>
   <translation>此标签页不使用问题</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Scope: {scope}</source>
   <translation>分析范围：{scope}</translation>
  </message>
  <message>
   <location filename="yoten_gui/query_bar.py" />
   <source>Best match</source>
   <translation>自动选择</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>Ranks documents by their words, their topics and the opinions that they hold.</source>
   <translation>根据词语、主题及所含观点为文档排序。</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>Words or a sentence to search for</source>
   <translation>要搜索的词或句子</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>Optional, such as rating&gt;=4</source>
   <translation>可选，如 rating&gt;=4</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>A condition that the right answers meet, such as rating&gt;=4. The ranking is then scored by 11-point average precision.</source>
   <translation>正确结果应满足的条件，如 rating&gt;=4。指定后将以 11 点平均精确率评估排序。</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>score {score:.2f}</source>
   <translation>得分 {score:.2f}</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>no keyword</source>
   <translation>无关键词</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>right</source>
   <translation>正确</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>wrong</source>
   <translation>错误</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>Chance</source>
   <translation>随机水平</translation>
  </message>
  <message>
   <location filename="yoten_gui/search/tab.py" />
   <source>11-point average precision: {value:.3f}</source>
   <translation>11 点平均精确率：{value:.3f}</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Save this question</source>
   <translation>保存此问题</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Corpora</source>
   <translation>语料库</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Queries</source>
   <translation>已存问题</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Type a question, then press + to keep it.</source>
   <translation>输入问题后，点 + 即可保存。</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>History</source>
   <translation>历史记录</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Every run is kept here.</source>
   <translation>每次运行都会保存在这里。</translation>
  </message>
  <message>
   <location filename="yoten_gui/sidebar/sidebar.py" />
   <source>Stale</source>
   <translation>已过期</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/layer.py" />
   <source>Colours each passage by its subtopic.</source>
   <translation>按子主题为各段着色。</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/marks.py" />
   <source>{name} (not kept)</source>
   <translation>{name}（未保留）</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Cuts each document where its subject changes, and colours alike the passages that belong together. With a question, it shows which subtopics bear on it.</source>
   <translation>在话题转换处切分各文档，并为同类段落标上相同的颜色。输入问题后，会显示哪些子主题与之相关。</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Segments</source>
   <translation>片段</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Fit</source>
   <translation>拟合过程</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Kept only</source>
   <translation>仅显示保留的</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>Expanded query: {words}</source>
   <translation>扩展后的问题：{words}</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>{kept} of {all} kept</source>
   <translation>{all} 个中保留 {kept} 个</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>{n} segment</source>
   <translation>{n} 个片段</translation>
  </message>
  <message>
   <location filename="yoten_gui/subtopics/tab.py" />
   <source>{n} segments</source>
   <translation>{n} 个片段</translation>
  </message>
  <message>
   <location filename="yoten_gui/tabs/running.py" />
   <source>Choose a corpus, or open some files, first.</source>
   <translation>请先选择语料库，或打开文件。</translation>
  </message>
  <message>
   <location filename="yoten_gui/tabs/running.py" />
   <source>This run was not saved. {cause}</source>
   <translation>此次运行结果未能保存。{cause}</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Longer terms ({count})</source>
   <translation>更长的术语（{count}）</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Shorter terms ({count})</source>
   <translation>更短的术语（{count}）</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Keep whole</source>
   <translation>作为整词</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Count it as one word in every model.</source>
   <translation>在所有模型中都按一个词计数。</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Stop word</source>
   <translation>设为停用词</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Leave it out of every model.</source>
   <translation>在所有模型中都将其忽略。</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Synonym</source>
   <translation>设为同义词</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Count the selected rows as one. With one row selected, type the other.</source>
   <translation>将所选各行按一个词计数。只选一行时，请输入另一个词。</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Kept whole: {words}</source>
   <translation>已作为整词：{words}</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Left out from now on: {words}</source>
   <translation>此后将忽略：{words}</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Another word for the same</source>
   <translation>意思相同的另一个词</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/listing.py" />
   <source>Counted as one: {words}</source>
   <translation>已按一个词计数：{words}</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/tab.py" />
   <source>Names</source>
   <translation>专有名词</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/tab.py" />
   <source>The phrases that these documents use as terms, and any word in its context.</source>
   <translation>列出这些文档中用作术语的短语，并可查看任意词的上下文。</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/tab.py" />
   <source>List</source>
   <translation>列表</translation>
  </message>
  <message>
   <location filename="yoten_gui/terms/tab.py" />
   <source>Find a word, a phrase or an event (room → clean)</source>
   <translation>查找词、短语或事件（房间 → 干净）</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/charts.py" />
   <source>Topic map</source>
   <translation>主题地图</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/charts.py" />
   <source>Share (%)</source>
   <translation>占比 (%)</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/charts.py" />
   <source>Sparsity</source>
   <translation>稀疏度</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/charts.py" />
   <source>Non-zeros (%)</source>
   <translation>非零项 (%)</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/features.py" />
   <source>To the left, what only this topic has. To the right, what it has most of.</source>
   <translation>向左显示此主题独有的词，向右显示此主题中最多的词。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/features.py" />
   <source>Distinctive</source>
   <translation>独特</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/features.py" />
   <source>Frequent</source>
   <translation>高频</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/quoting.py" />
   <source>Typical</source>
   <translation>典型示例</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/quoting.py" />
   <source>{share:.0%} on this topic</source>
   <translation>{share:.0%} 属于此主题</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/quoting.py" />
   <source>{some} of {n} sentences</source>
   <translation>{n} 句中的 {some} 句</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>What the documents are about: groups of words that occur together.</source>
   <translation>文档在谈什么：经常一起出现的词群。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Find topics</source>
   <translation>提取主题</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Check stability</source>
   <translation>检查稳定性</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Tries several numbers of topics, and uses the one that suits the text best.</source>
   <translation>尝试多个主题数，并采用最适合文本的一个。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Suggest K</source>
   <translation>推荐 K 值</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/tab.py" />
   <source>Name of topic {number}</source>
   <translation>主题 {number} 的名称</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>No category, rating or date divides these documents into groups.</source>
   <translation>没有可将这些文档分组的类别、评分或日期。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>Table</source>
   <translation>表格</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>Chart</source>
   <translation>图表</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>Map</source>
   <translation>地图</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>Near topics share words.</source>
   <translation>距离近的主题有共同的词。</translation>
  </message>
  <message>
   <location filename="yoten_gui/topics/views.py" />
   <source>A document has {theta:.0%} of the topics (θ), and a topic {beta:.0%} of the words (β).</source>
   <translation>每个文档含有 {theta:.0%} 的主题 (θ)，每个主题含有 {beta:.0%} 的词 (β)。</translation>
  </message>
  <message>
   <location filename="yoten_gui/welcome.py" />
   <source>Or try a sample</source>
   <translation>或试用示例</translation>
  </message>
  <message>
   <location filename="yoten_gui/welcome.py" />
   <source>Spreadsheets, Word, PDF, web pages or text, in Japanese, Chinese or English.</source>
   <translation>支持日语、中文或英语的电子表格、Word、PDF、网页和文本。</translation>
  </message>
  <message>
   <location filename="yoten_gui/welcome.py" />
   <source>Drop files here</source>
   <translation>将文件拖放到此处</translation>
  </message>
  <message>
   <location filename="yoten_gui/welcome.py" />
   <source>Your documents never leave this computer.</source>
   <translation>您的文档绝不会离开这台电脑。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>The question is not being read for opinions.</source>
   <translation>当前未将问题按观点来解读。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Switch on</source>
   <translation>开启</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Looking for</source>
   <translation>正在查找</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Add a subject…</source>
   <translation>添加对象…</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Switch off</source>
   <translation>关闭</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Praise and complaints</source>
   <translation>好评和不满</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/chips.py" />
   <source>Count what is said about this word too.</source>
   <translation>同时统计关于这个词的评价。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>In text order</source>
   <translation>按出现顺序</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>By word before</source>
   <translation>按前一个词</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>By keyword</source>
   <translation>按关键词</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>By word after</source>
   <translation>按后一个词</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>Order</source>
   <translation>排序</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>In context</source>
   <translation>上下文索引</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/context.py" />
   <source>It does not occur in the scope.</source>
   <translation>在分析范围内没有出现。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/form.py" />
   <source>The same seed always gives the same result. Try another to see what is chance.</source>
   <translation>种子相同，结果必定相同。换一个种子可看出哪些结果出于偶然。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>An end of the range in which the true mean probably lies.</source>
   <translation>真实均值很可能所在区间的端点。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>The share of runs with other seeds that found this topic again.</source>
   <translation>换用其他种子运行时，再次得到该主题的比例。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>How well its top words go together, from -1 to 1.</source>
   <translation>排名靠前的词彼此搭配的程度（-1 到 1）。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>Its share of the topic.</source>
   <translation>在该主题中所占的比例。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>How many times commoner it is in this topic than in the whole text.</source>
   <translation>在该主题中的出现频率是整个文本中的多少倍。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>Higher for a long, frequent phrase that is used by itself.</source>
   <translation>短语越长、越常见、越常单独使用，该值越高。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>The share of this cluster's documents that have the word.</source>
   <translation>本聚类中含有该词的文档比例。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>The share of the other documents that have the word.</source>
   <translation>其他文档中含有该词的比例。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>Its rank among the subtopics that a summary draws on.</source>
   <translation>在摘要所用子主题中的名次。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/headings.py" />
   <source>The number of documents that mention it.</source>
   <translation>提及它的文档数。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/panel.py" />
   <source>{stage}: {done} of {total}</source>
   <translation>{stage}：{done} / {total}</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/quotations.py" />
   <source>Add to brief</source>
   <translation>添加到简报</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/quotations.py" />
   <source>Details</source>
   <translation>详情</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/saving.py" />
   <source>Saved {file}.</source>
   <translation>已保存 {file}。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/saving.py" />
   <source>Export or add to brief</source>
   <translation>导出或添加到简报</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/source.py" />
   <source>Where the marked sentences fall, from the first document to the last</source>
   <translation>标记的句子在首个到最后一个文档中的位置</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/source.py" />
   <source>Choose a sentence to read it in its document.</source>
   <translation>选择一个句子，即可在其文档中阅读。</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/source.py" />
   <source>Previous highlight</source>
   <translation>上一处高亮</translation>
  </message>
  <message>
   <location filename="yoten_gui/widgets/source.py" />
   <source>Next highlight</source>
   <translation>下一处高亮</translation>
  </message>
  <message>
   <location filename="yoten_gui/window.py" />
   <source>Open a project by itself, and add files to it afterwards.</source>
   <translation>请单独打开项目，之后再添加文件。</translation>
  </message>
  <message>
   <location filename="yoten_gui/workbench.py" />
   <source>Tabs</source>
   <translation>标签页</translation>
  </message>
  <message>
   <location filename="yoten_gui/workbench.py" />
   <source>This needs a later version of Yoten.</source>
   <translation>这需要更新版本的 Yoten。</translation>
  </message>
 </context>
</TS>
