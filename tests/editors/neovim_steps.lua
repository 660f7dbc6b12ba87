-- nvim --headless -u init.lua -l neovim_steps.lua STEP, in a copy of examples/.

local controller = 'assets/anim/player.aectrl'
local patience = 60000

local function wait(what, condition)
  assert(vim.wait(patience, condition, 20), 'waited in vain for ' .. what)
end

local function open(file)
  vim.cmd.edit(file)
  wait('the server', function() return #vim.lsp.get_clients({ bufnr = 0, name = 'aetext' }) == 1 end)
end

local function go_to(pattern)
  assert(vim.fn.search(pattern, 'cw') > 0, 'no ' .. pattern)
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

--- Whether a semantic token that the default colour scheme knows covers the byte.
local function coloured(row, column)
  local token = (vim.lsp.semantic_tokens.get_at_pos(0, row, column) or {})[1]
  return token ~= nil and next(vim.api.nvim_get_hl(0, { name = '@lsp.type.' .. token.type, link = false })) ~= nil
end

--- The line and column of the first byte that is neither coloured, white space nor punctuation.
local function first_without_colour()
  for row, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, true)) do
    for column in line:gmatch('()[^%s=,{}()%[%]]') do
      if not coloured(row - 1, column - 1) then
        return row .. ':' .. column
      end
    end
  end
end

local steps = {}

function steps.file_types()
  vim.fn.writefile({ 'fileFormatVersion: 2' }, 'unity.png.meta')
  vim.cmd.edit('unity.png.meta')
  assert(vim.bo.filetype ~= 'aetext')
  for _, file in ipairs({ controller, controller .. '.meta', 'project.aego', 'scenes/main.aescene' }) do
    open(file)
    assert(vim.bo.filetype == 'aetext', file)
  end
  open('scripts/player/player.aes')
end

function steps.colours()
  for _, file in ipairs({ controller, 'assets/anim/clips/jump.aeanim', 'scenes/main.aescene' }) do
    open(file)
    -- Neovim gets the tokens of the lines in view first, and the rest a moment later.
    vim.wait(patience, function() return first_without_colour() == nil end, 20)
    local place = first_without_colour()
    assert(place == nil, ('%s:%s has no colour'):format(file, place))
  end
end

function steps.mistake()
  open(controller)
  local line = '  transition "Sauté 😀" to="Wakl" exitTime=1 {}'
  vim.fn.append(vim.fn.line('$') - 1, { '  state "Sauté 😀" {}', line })
  wait('the error', function() return #errors() == 1 end)
  local found = errors()[1]
  assert(line:sub(found.col + 1, found.end_col):match('^"?Wakl"?$'), vim.inspect(found))

  go_to('Wakl')
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
  wait('the fix', function() return vim.fn.getline('.'):find('to="Walk"') and #errors() == 0 end)
end

function steps.completion()
  open(controller)
  go_to('to="\\zsWalk')
  local params = vim.lsp.util.make_position_params(0, vim.lsp.get_clients()[1].offset_encoding)
  local _, reply = next(vim.lsp.buf_request_sync(0, 'textDocument/completion', params, patience))
  assert(vim.iter(reply.result.items):any(function(item) return item.label == 'Crouch' end), vim.inspect(reply))
end

function steps.asset_names()
  open(controller)
  wait("a clip's name", function() return vim.inspect(vim.lsp.inlay_hint.get({ bufnr = 0 })):find('walk.aeanim') end)
end

function steps.rename()
  open(controller)
  go_to('param "\\zsCrouching')
  vim.lsp.buf.rename('Ducking')
  wait('the rename', function() return vim.fn.search('Crouching', 'nw') == 0 end)
  vim.cmd('silent wall')
  assert(vim.fn.readblob(controller):find('cond "Ducking"'))
  assert(vim.fn.readblob('scripts/player/player.aes'):find('SetBool("Ducking"', 1, true))
end

steps[arg[1]]()
io.write('passed')
